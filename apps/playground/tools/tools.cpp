#include "tools/tools.hpp"

#include <panbar/director/director.hpp>
#include <panbar/panels/panels.hpp>

#include "frame/tour.hpp"
#include "tools/ui.hpp"

namespace playground {
namespace {

/// Where the cursor of the tour points at nothing.
constexpr pb::Vec2 aside{1279, 719};

struct Workshop {
    Workshop(Scene& scene, int number)
        : ui{scene.input()},
          editor{{&scene.input(), scene.director(), scene.device()}},
          file{editor, "playground-" + std::to_string(number) + ".toml"} {
        scene.attach(editor);
        // The scenes are made in code, and the file has only what was changed.
        file.revert();
        editor.forget_steps();
        panels.set_visible(true);
    }

    Ui ui;
    pb::Editor editor;
    pb::ProjectFile file;
    pb::Panels panels{editor, &file};
};

class Tools final : public Layer {
public:
    Tools(Scene& scene, int number) : scene_{&scene}, number_{number} {
        // Once the panels are there, their own handler comes first.
        scene.input().add_handler({.name = "the tools",
                                   .route = pb::Route::before_ui,
                                   .always = true,
                                   .on_event = [this](const pb::Event& event) {
                                       const bool opens =
                                           event.type == pb::EventType::key && event.down &&
                                           static_cast<pb::Key>(event.code) == pb::Key::f12;
                                       wanted_ = wanted_ || opens;
                                       return opens;
                                   }});
    }

    void update(pb::Size size) override {
        // This routes the events after the scene's last step.
        scene_->input().devices();
        if (!wanted_) return;
        Workshop& shop = workshop();
        const bool was_visible = shop.panels.visible();
        const std::uint64_t revision = shop.editor.revision();
        shop.ui.begin_frame(size);
        shop.panels.draw();
        shop.ui.end_frame();
        changed_ = was_visible || shop.panels.visible() || shop.editor.revision() != revision;
    }

    void draw(Canvas& canvas) override {
        if (workshop_) workshop_->ui.draw(canvas);
    }

    std::vector<Hint> hints() const override { return {{"F12", "tools"}}; }
    bool moving() const override { return changed_ || (workshop_ && workshop_->ui.busy()); }
    bool changed() const override { return changed_; }

    void tour(Tour& tour) override {
        tour.tap("key:F12");
        pb::Editor& editor = workshop().editor;
        const pb::Director* director = scene_->director();
        const bool is_platformer = editor.has({"zones", "crossing"});
        if (director) editor.select({"cameras", std::string{director->name(director->active())}});
        if (editor.has({"turntable"})) editor.select({"turntable"});
        if (scene_->device()) workshop().panels.show(pb::Panel::live_input);
        if (scene_->device()) tour.tap("key:Space");
        if (is_platformer) run_about(tour);
        tour.point(aside);
        tour.wait(0.1);
        tour.shot("tools");
        if (is_platformer) tour_each_panel(tour);
        if (is_platformer || editor.has({"cameras", "rail"})) {
            editor.select(is_platformer ? pb::Subject{"zones", "crossing"}
                                        : pb::Subject{"cameras", "rail"});
            workshop().panels.gizmos().over = {};
            workshop().panels.show(pb::Panel::inspector);
            show(tour, pb::Panel::scene, "tools-scene");
        }
        tour.tap("key:F12");
    }

private:
    Workshop& workshop() {
        if (!workshop_) workshop_ = std::make_unique<Workshop>(*scene_, number_);
        return *workshop_;
    }

    void show(Tour& tour, pb::Panel panel, std::string_view name) {
        workshop().panels.show(panel);
        tour.wait(0.1);
        tour.shot(name);
    }

    static void run_about(Tour& tour) {
        for (const auto& [key, seconds] :
             {std::pair{"key:A", 1.1}, {"key:D", 0.3}, {"key:A", 0.4}}) {
            tour.down(key);
            tour.wait(seconds);
            tour.tap("key:Space", 0.3);
            tour.up(key);
            tour.wait(0.8);
        }
    }

    void tour_each_panel(Tour& tour) {
        pb::Editor& editor = workshop().editor;
        show(tour, pb::Panel::profiler, "tools-profiler");
        show(tour, pb::Panel::input_map, "tools-input-map");

        // Some mistakes, for the panels to find.
        const pb::Subject pause{"actions", "pause"};
        const auto texts = [](std::vector<std::string> list) {
            return pb::SettingValue{.kind = pb::SettingValue::Kind::texts,
                                    .texts = std::move(list)};
        };
        editor.set(pause, "context", texts({"menu"}));
        editor.set({"actions", "dash"}, "bindings", texts({"key:Shift", "key:W"}));
        editor.add({"zones", "cave"});
        for (const char* key : {"key:Q", "key:P", "mouse:Left", "key:Space"}) {
            tour.point({1000, 66});
            tour.wait(0.05);
            tour.tap(key);
        }
        tour.point(aside);
        tour.down("key:D");
        show(tour, pb::Panel::live_input, "tools-live-input");
        tour.up("key:D");
        show(tour, pb::Panel::problems, "tools-problems");

        while (!editor.undo_name().empty()) editor.undo();
    }

    Scene* scene_;
    int number_;
    bool wanted_ = false;
    bool changed_ = false;
    std::unique_ptr<Workshop> workshop_;  ///< Made at the first F12.
};

}  // namespace

std::unique_ptr<Layer> make_tools(Scene& scene, int number) {
    return std::make_unique<Tools>(scene, number);
}

}  // namespace playground
