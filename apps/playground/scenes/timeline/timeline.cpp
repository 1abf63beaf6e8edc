#include <panbar/base/text.hpp>
#include <panbar/input/steps.hpp>

#include <algorithm>
#include <cmath>

#include "frame/tour.hpp"
#include "scenes/scenes.hpp"
#include "scenes/timeline/history.hpp"

namespace playground::timeline {
namespace {

constexpr double least_rate = 5;
constexpr double most_rate = 240;
constexpr pb::Time overview = pb::seconds(2);
constexpr double page_margin = 12;
constexpr double page_padding = 18;
constexpr pb::Rect slider{150, 74, 360, 24};

/// The robot has keys of its own, so that it never lets go of one that the player holds.
constexpr std::array<pb::Key, button_count> robot_keys{pb::Key::f23, pb::Key::f24};

struct RobotMove {
    double ms;
    std::size_t button;
    bool down;
};
constexpr pb::Time robot_period = pb::milliseconds(703.7);
constexpr auto robot_moves =
    std::to_array<RobotMove>({{0, 0, true}, {3, 0, false}, {5, 1, true}, {47, 1, false}});

struct Controls {
    pb::ActionMap map;
    std::array<pb::ActionId, button_count> buttons{
        map.add({.name = "first", .bindings = {"key:F", "key:Space", "pad:A", "key:F23"}}),
        map.add({.name = "second", .bindings = {"key:J", "pad:B", "key:F24"}})};
    pb::ActionId rate = map.add({.name = "rate",
                                 .type = pb::ActionType::axis,
                                 .bindings = {"axis:LeftX"},
                                 .negative = {"key:Left"},
                                 .positive = {"key:Right"}});
    pb::ActionId grab = map.add({.name = "grab", .bindings = {"mouse:Left"}});
    pb::ActionId robot = map.add({.name = "robot", .bindings = {"key:R", "pad:Y"}});
};

std::string in_ms(pb::Time time) {
    return pb::number_text(std::round(pb::to_milliseconds(time) * 10) / 10) + " ms";
}

/// How long after a press came the end of the reading that saw it.
std::string delay_of(const Press& press, const std::deque<Reading>& readings) {
    const auto seen = std::ranges::find_if(readings, [&](const Reading& reading) {
        return reading.end >= press.down && reading.pressed.at(press.button);
    });
    return seen == readings.end() ? "…" : in_ms(seen->end - press.down);
}

class Timeline final : public Scene {
public:
    pb::Input& input() override { return input_; }
    pb::Time frame_time() const override { return pb::seconds(1 / std::round(rate_)); }

    void update(pb::Size /*size*/) override {
        for (const pb::Step& step : steps_.steps())
            recent_.steps.push_back(read(step, step.begin.real, step.end.real));
        const pb::Actions frame = input_.frame();
        const pb::Time begin = recent_.frames.empty() ? input_.now() : recent_.frames.back().end;
        recent_.frames.push_back(read(frame, begin, input_.now()));
        for (const pb::Change& change : frame.changes()) note(change);
        forget_before(input_.now() - overview);
        if (followed_ && begin < followed_->down + overview / 4) close_up_ = recent_;

        move_slider(frame, pb::to_seconds(input_.now() - begin));
        if (frame.presses(controls_.robot) % 2 == 1) robot_on_ = !robot_on_;
        for (const pb::Key key : {pb::Key::f, pb::Key::j, pb::Key::space})
            if (input_.devices().pressed(key)) robot_on_ = false;
        run_robot();
    }

    void draw(Canvas& canvas) override {
        const pb::Rect area = canvas.area();
        const double width = area.width - 2 * page_margin;
        const double height = std::max(std::round((area.height - 192) / 2), 150.0);
        draw_slider(canvas, width);

        const pb::Time now = input_.now();
        Chart{draw_card(canvas, {page_margin, 122, width, height}, "The last two seconds",
                        "Bright: saw the press. Dim: held."),
              now - overview, now, now, pb::milliseconds(200)}
            .draw(canvas, recent_);

        const Press press = followed_.value_or(Press{.down = now});
        const pb::Time reach = std::max(pb::milliseconds(64), frame_time() * 5 / 4);
        const std::string delays = "A step saw it after " + delay_of(press, close_up_.steps) +
                                   ", and a frame after " + delay_of(press, close_up_.frames) + ".";
        Chart{draw_card(canvas, {page_margin, 130 + height, width, height}, "The latest press",
                        followed_ ? delays : ""),
              press.down - reach / 4, press.down + reach, press.down,
              pb::milliseconds(reach > pb::milliseconds(100) ? 20 : 5)}
            .draw(canvas, close_up_);
    }

    std::vector<Hint> hints() const override {
        return {{"F J", "tap as briefly as you can"},
                {"← →", "frame rate, or drag the slider"},
                {"R", robot_on_ ? "stop the robot" : "start the robot"}};
    }

    void tour(Tour& tour) override {
        tour.wait(2.5);
        tour.shot("60-fps");
        tour.point({slider.x + slider.width * 0.5, pb::center(slider).y});
        tour.down("mouse:Left");
        tour.wait(0.1);
        tour.glide({-slider.width * 0.27, 0}, 0.3);
        tour.up("mouse:Left");
        tour.wait(0.73);
        tour.tap("key:J", 0.2);
        tour.wait(0.61);
        tour.tap("key:F", 0.004);
        tour.tap("key:J", 0.011);
        tour.wait(0.4);
        tour.shot("12-fps");
    }

private:
    Reading read(const pb::Actions& actions, pb::Time begin, pb::Time end) const {
        Reading reading{begin, end};
        for (std::size_t i = 0; i < button_count; ++i) {
            reading.pressed.at(i) = actions.pressed(controls_.buttons.at(i));
            reading.held.at(i) = actions.held(controls_.buttons.at(i));
        }
        return reading;
    }

    void note(const pb::Change& change) {
        for (std::size_t i = 0; i < button_count; ++i) {
            if (change.action != controls_.buttons.at(i).index) continue;
            if (change.type == pb::ChangeType::release)
                for (Press& press : recent_.presses)
                    if (press.button == i && !press.up) press.up = change.time;
            if (change.type != pb::ChangeType::press) continue;
            recent_.presses.push_back({i, change.time});
            // A press soon after another shows in the same close-up.
            if (!followed_ || change.time > followed_->down + pb::milliseconds(60))
                followed_ = recent_.presses.back();
        }
    }

    void forget_before(pb::Time time) {
        for (std::deque<Reading>* readings : {&recent_.frames, &recent_.steps})
            while (!readings->empty() && readings->front().end < time) readings->pop_front();
        std::erase_if(recent_.presses,
                      [time](const Press& press) { return press.up && *press.up < time; });
    }

    /// The slider is logarithmic.
    double slider_share() const {
        return std::log(rate_ / least_rate) / std::log(most_rate / least_rate);
    }

    void move_slider(const pb::Actions& frame, double seconds) {
        const pb::Vec2 cursor = input_.devices().cursor();
        if (frame.pressed(controls_.grab))
            dragging_ =
                pb::contains({slider.x - 12, slider.y, slider.width + 24, slider.height}, cursor);
        const double share = dragging_
                                 ? (cursor.x - slider.x) / slider.width
                                 : slider_share() + 0.4 * frame.axis(controls_.rate) * seconds;
        rate_ = least_rate * std::pow(most_rate / least_rate, std::clamp(share, 0.0, 1.0));
        dragging_ = dragging_ && frame.held(controls_.grab);
    }

    /// Queues the robot's events for the coming frame, which is at least `frame_time` long.
    void run_robot() {
        const pb::Time now = input_.now();
        if (robot_next_ == 0 && (!robot_on_ || robot_start_ < now))
            robot_start_ = now + robot_period / 2;
        while (robot_on_ || robot_next_ != 0) {
            const RobotMove& move = robot_moves.at(robot_next_);
            const pb::Time time = robot_start_ + pb::milliseconds(move.ms);
            if (time > now + frame_time()) return;
            input_.push(pb::events::key(robot_keys.at(move.button), move.down, time));
            robot_next_ = (robot_next_ + 1) % robot_moves.size();
            if (robot_next_ == 0) robot_start_ += robot_period;
        }
    }

    void draw_slider(Canvas& canvas, double width) {
        const double y = pb::center(slider).y;
        const pb::Vec2 knob{slider.x + slider.width * slider_share(), y};
        canvas.panel({page_margin, 58, width, 56});
        canvas.text("Frame rate", {page_margin + page_padding, y}, {.face = Face::bold});
        canvas.line({slider.x, y}, {slider.x + slider.width, y}, rgb(0x353064), 6);
        canvas.line({slider.x, y}, knob, theme::violet, 6);
        canvas.circle(knob, 9, theme::text);
        canvas.text(std::to_string(std::lround(rate_)) + " fps", {slider.x + slider.width + 24, y},
                    {.face = Face::mono});
        const pb::Backend* backend = input_.backend();
        const bool exact = backend == nullptr || backend->support().event_times;
        canvas.text(exact ? "Events carry the time at which they happened."
                          : "Here keys carry no time, so they are dated by their frame.",
                    {page_margin + width - page_padding, y},
                    {.size = 14, .color = theme::dim, .align = Align::right});
    }

    /// Gives the room for its chart.
    static pb::Rect draw_card(Canvas& canvas, pb::Rect card, std::string_view title,
                              std::string_view remark) {
        const double y = card.y + 24;
        canvas.panel(card);
        canvas.text(title, {card.x + page_padding, y}, {.face = Face::bold});
        canvas.text(remark, {card.x + card.width - page_padding, y},
                    {.size = 14, .color = theme::dim, .align = Align::right});
        return {card.x + page_padding, card.y + 46, card.width - 2 * page_padding,
                card.height - 56};
    }

    Controls controls_;
    pb::Input input_{controls_.map};
    pb::FixedStep steps_{input_, pb::milliseconds(1)};
    History recent_;
    History close_up_;
    std::optional<Press> followed_;
    double rate_ = 60;
    bool dragging_ = false;
    bool robot_on_ = true;
    pb::Time robot_start_ = -pb::never;
    std::size_t robot_next_ = 0;
};

}  // namespace
}  // namespace playground::timeline

std::unique_ptr<playground::Scene> playground::make_timeline() {
    return std::make_unique<timeline::Timeline>();
}
