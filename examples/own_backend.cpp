// Feeds panbar from an engine of one's own. The engine here is a stand-in that plays a script, so
// the program needs no window and no other library.

#include <panbar/panbar.hpp>

#include <iostream>
#include <vector>

namespace pb = panbar;

namespace {

/// Keys come as timed events, and the pad can only be polled.
struct Engine {
    struct KeyEvent {
        int usb_usage;
        bool down;
        double seconds;
    };

    int frame = 0;
    bool mouse_locked = false;
    double motor = 0;

    double seconds() const { return frame * 0.016; }
    std::vector<KeyEvent> key_events() const {
        if (frame != 1) return {};
        return {{0x2C, true, 0.005}, {0x2C, false, 0.009}};
    }
    pb::Vec2 left_stick() const { return {frame >= 2 ? 1.0 : 0.0, 0}; }
};

// docs: begin
class EngineBackend final : public pb::Backend {
public:
    EngineBackend(pb::Input& input, Engine& engine) : input_{input}, engine_{engine} {
        input_.set_backend(this);
    }
    ~EngineBackend() override { input_.set_backend(nullptr); }

    void pump() {
        for (const Engine::KeyEvent& key : engine_.key_events())
            input_.push(pb::events::key(pb::key_from_usb(key.usb_usage), key.down,
                                        pb::seconds(key.seconds)));
        // A polled value is pushed each frame, and counts only when it changes.
        input_.push(pb::events::stick(0, pb::Stick::left, engine_.left_stick()));
        input_.update(pb::seconds(engine_.seconds()));
    }

    pb::Support support() const override {
        return {.event_times = true, .captured_mouse = true, .gamepads = true, .rumble = true};
    }
    void set_mouse_mode(pb::MouseMode mode) override {
        engine_.mouse_locked = mode == pb::MouseMode::captured;
    }
    void set_rumble(int /*pad*/, double low, double high) override {
        engine_.motor = (low + high) / 2;
    }

private:
    pb::Input& input_;
    Engine& engine_;
};
// docs: end

}  // namespace

int main() {
    pb::ActionMap map;
    const auto jump = map.add({.name = "jump", .bindings = {"key:Space"}});
    const auto move = map.add(pb::wasd_and_left_stick("move"));

    Engine engine;
    pb::Input input{map};
    EngineBackend backend{input, engine};
    input.set_mouse_mode(pb::MouseMode::captured);

    for (; engine.frame < 4; ++engine.frame) {
        backend.pump();
        const pb::Actions frame = input.frame();
        if (frame.pressed(jump))
            std::cout << "jump at " << pb::to_milliseconds(frame.pressed_at(jump)) << " ms\n";
        if (frame.held(move))
            std::cout << "frame " << engine.frame << " moves by " << frame.value(move).x << '\n';
    }
    std::cout << "the mouse is " << (engine.mouse_locked ? "locked\n" : "free\n");
}
