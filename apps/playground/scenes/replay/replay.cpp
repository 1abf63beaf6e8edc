#include <panbar/replay/playback.hpp>
#include <panbar/replay/recorder.hpp>

#include <iomanip>
#include <sstream>

#include "frame/tour.hpp"
#include "scenes/replay/rink.hpp"
#include "scenes/replay/take.hpp"
#include "scenes/scenes.hpp"

namespace playground::replay {
namespace {

constexpr pb::Time longest_take = pb::seconds(120);

struct Deck {
    pb::ActionMap map;
    pb::ActionId record = map.add({.name = "record", .bindings = {"key:R"}});
    pb::ActionId pause = map.add({.name = "pause", .bindings = {"key:P", "pad:Start"}});
    pb::Trigger repeat{.type = pb::TriggerType::repeat, .interval = pb::milliseconds(16)};
    pb::ActionId back =
        map.add({.name = "back", .bindings = {"key:Left", "pad:LB"}, .trigger = repeat});
    pb::ActionId forth =
        map.add({.name = "forth", .bindings = {"key:Right", "pad:RB"}, .trigger = repeat});
    pb::ActionId scrub = map.add({.name = "scrub", .bindings = {"mouse:Left"}});
};

/// Records a rink as it is played, and then plays the tape through a fresh one.
class Replay final : public Scene {
public:
    Replay() {
        input_.add_handler({.name = "rink", .on_event = [this](pb::Event event) {
                                event.time -= began_;
                                if (recorder_) rink_->input().push(event);
                                return false;
                            }});
    }

    pb::Input& input() override { return input_; }
    bool moving() const override { return recorder_ || playing_; }

    void update(pb::Size size) override {
        const pb::Actions actions = input_.frame();
        bar_ = {40, size.height - 104.0, size.width - 80.0, 14};
        if (!rink_ || actions.pressed(deck_.record)) start_take();
        const int steps = actions.presses(deck_.forth) - actions.presses(deck_.back);
        const bool toggled = actions.presses(deck_.pause) % 2 == 1;
        if (actions.pressed(deck_.scrub))
            scrubbing_ = std::abs(input_.devices().cursor().y - pb::center(bar_).y) < 24;
        const bool scrubs =
            scrubbing_ && (actions.held(deck_.scrub) || actions.pressed(deck_.scrub));
        if (recorder_) {
            record_frame(size);
            if (toggled || steps != 0 || scrubs || take_.length() >= longest_take) end_take();
        } else if (toggled) {
            playing_ = !playing_;
            began_ =
                input_.now() - (playback_->now() < take_.length() ? playback_->now() : pb::Time{});
        }
        if (playback_) review(steps, scrubs);
    }

    void draw(Canvas& canvas) override {
        if (!rink_) return;
        const std::size_t played =
            playback_ ? static_cast<std::size_t>(playback_->frames()) : take_.frames.size();
        canvas.set_space(space_of(rink_->view()));
        draw_ice(canvas);
        draw_trail(canvas, take_, played);
        rink_->draw_puck(canvas);
        canvas.set_space();
        draw_lines(canvas, take_, played, {12, 62});
        canvas.panel({bar_.x - 16, bar_.y - 40, bar_.width + 32, 68});
        const pb::Time now = playback_ ? playback_->now() : take_.length();
        const Color color = recorder_ ? theme::coral : theme::mint;
        canvas.rect(bar_, theme::edge, 4);
        canvas.rect({bar_.x, bar_.y, x_of(now) - bar_.x, bar_.height}, faded(color, 0.45), 4);
        for (const Take::Frame& frame : take_.frames)
            if (frame.dashed)
                canvas.rect({x_of(frame.time) - 1, bar_.y, 2, bar_.height}, theme::amber);
        canvas.circle({x_of(now), pb::center(bar_).y}, 10, color);

        const char* state = playing_ ? "Playing" : "Paused";
        canvas.text(recorder_ ? "Recording" : state, {bar_.x, bar_.y - 20},
                    {.color = color, .face = Face::bold});
        std::ostringstream facts;
        facts << std::fixed << std::setprecision(3) << pb::to_seconds(now) << " s    frame "
              << played << " of " << take_.frames.size() << "    hash " << std::hex
              << std::setfill('0') << std::setw(16) << pb::state_hash(rink_->parts());
        if (playback_)
            facts << (playback_->problems().empty() ? ", as recorded" : ", which differs");
        canvas.text(facts.str(), {bar_.x + 100, bar_.y - 20}, {.color = theme::dim});
    }

    std::vector<Hint> hints() const override {
        return {{"W A S D", "slide"},   {"Space", "dash"}, {"P", "pause, play"},
                {"Left Right", "step"}, {"Drag", "scrub"}, {"R", "record anew"}};
    }

    void tour(Tour& tour) override {
        tour.wait(0.2);
        tour.down("key:D");
        tour.down("key:W");
        tour.wait(0.45);
        tour.up("key:W");
        tour.wait(0.25);
        tour.down("key:S");
        tour.wait(0.4);
        tour.up("key:S");
        tour.tap("key:Space");
        tour.down("key:W");
        tour.wait(0.8);
        tour.up("key:W");
        tour.up("key:D");
        tour.shot("recording");
        tour.tap("key:P");
        tour.point({bar_.x + bar_.width * 0.9, bar_.y});
        tour.down("mouse:Left");
        tour.glide({bar_.width * -0.35, 0}, 0.2);
        tour.up("mouse:Left");
        tour.tap("key:Left");
        tour.shot("scrubbed");
        tour.tap("key:P");
        tour.until([&] {
            return !playing_ && playback_->now() == take_.length() && playback_->problems().empty();
        });
    }

private:
    void start_take() {
        recorder_.reset();
        playback_.reset();
        rink_ = std::make_unique<Rink>();
        take_ = {};
        playing_ = false;
        began_ = input_.now();
        recorder_ = std::make_unique<pb::Recorder>(rink_->parts(), [this](std::string_view lines) {
            take_.tape += lines;
            return true;
        });
    }

    void record_frame(pb::Size size) {
        const pb::Time now = input_.now() - began_;
        rink_->play(now, size);
        recorder_->frame();
        take_.frames.push_back({now, take_.tape.size(), rink_->puck(), rink_->dashed()});
    }

    void end_take() {
        recorder_.reset();
        rink_ = std::make_unique<Rink>();
        playback_ = std::make_unique<pb::Playback>(rink_->parts(), pb::tape_from_text(take_.tape));
        playback_->seek(take_.length());
    }

    void review(int steps, bool scrubs) {
        playing_ = playing_ && steps == 0 && !scrubs;
        if (steps != 0) playback_->seek_frame(playback_->frames() + steps);
        if (scrubs)
            playback_->seek(pb::seconds(pb::to_seconds(take_.length()) *
                                        (input_.devices().cursor().x - bar_.x) / bar_.width));
        if (playing_)
            playing_ = playback_->seek(input_.now() - began_) && playback_->now() < take_.length();
    }

    // While recording, the bar has room for at least ten seconds.
    double x_of(pb::Time time) const {
        const pb::Time whole = std::max(take_.length(), recorder_ ? pb::seconds(10) : pb::Time{1});
        return bar_.x + bar_.width * pb::to_seconds(time) / pb::to_seconds(whole);
    }

    Deck deck_;
    pb::Input input_{deck_.map};
    Take take_;
    std::unique_ptr<Rink> rink_;
    std::unique_ptr<pb::Recorder> recorder_;
    std::unique_ptr<pb::Playback> playback_;
    pb::Time began_;  ///< When the tape's time was 0.
    pb::Rect bar_;
    bool playing_ = false;
    bool scrubbing_ = false;
};

}  // namespace
}  // namespace playground::replay

std::unique_ptr<playground::Scene> playground::make_replay() {
    return std::make_unique<replay::Replay>();
}
