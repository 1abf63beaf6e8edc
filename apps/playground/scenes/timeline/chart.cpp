#include <algorithm>
#include <cmath>
#include <string>

#include "scenes/timeline/history.hpp"

namespace playground::timeline {
namespace {

constexpr std::array<Color, button_count> button_colors{theme::amber, theme::mint};
constexpr std::array<const char*, 3> lane_names{"Events", "Frames", "1 ms steps"};
constexpr double names_width = 96;
constexpr double axis_height = 22;
constexpr double lane_gap = 8;

/// A chart's lanes, and its scale of time.
class Plot {
public:
    explicit Plot(const Chart& chart)
        : chart_{chart},
          area_{chart.area.x + names_width, chart.area.y, chart.area.width - names_width,
                chart.area.height - axis_height} {}

    pb::Rect area() const { return area_; }
    double x_of(pb::Time time) const {
        return area_.x + area_.width * pb::to_seconds(time - chart_.begin) /
                             pb::to_seconds(chart_.end - chart_.begin);
    }
    pb::Rect lane(std::size_t index) const {
        const double pitch = (area_.height + lane_gap) / lane_names.size();
        return {area_.x, std::round(area_.y + pitch * static_cast<double>(index)), area_.width,
                std::round(pitch - lane_gap)};
    }
    /// A button's half of a lane, between two times. It is never too thin to see.
    pb::Rect bar(std::size_t index, std::size_t button, pb::Time from, pb::Time to) const {
        const pb::Rect whole = lane(index);
        const double left = std::max(x_of(from), area_.x - 10);
        return {left + 0.5, whole.y + whole.height / 2 * static_cast<double>(button) + 2,
                std::max(x_of(to) - left - 1, 2.0), whole.height / 2 - 4};
    }
    bool shows(pb::Time from, pb::Time to) const { return to > chart_.begin && from < chart_.end; }

private:
    Chart chart_;
    pb::Rect area_;
};

void draw_readings(Canvas& canvas, const Plot& plot, std::size_t index,
                   const std::deque<Reading>& readings) {
    const pb::Rect lane = plot.lane(index);
    for (const Reading& reading : readings) {
        if (!plot.shows(reading.begin, reading.end)) continue;
        const double left = plot.x_of(reading.begin);
        const double width = plot.x_of(reading.end) - left;
        if (width > 3) canvas.rect({left + 0.5, lane.y, width - 1, lane.height}, rgb(0x353064), 3);
        for (std::size_t button = 0; button < button_count; ++button) {
            const pb::Rect bar = plot.bar(index, button, reading.begin, reading.end);
            const Color color = button_colors.at(button);
            if (reading.pressed.at(button))
                canvas.rect(bar, color, 2);
            else if (reading.held.at(button))
                canvas.rect(bar, mix(theme::background, color, 0.42), width > 3 ? 2 : 0);
        }
    }
}

void draw_presses(Canvas& canvas, const Plot& plot, const History& history, pb::Time end) {
    const pb::Rect area = plot.area();
    for (const Press& press : history.presses) {
        const pb::Time up = press.up.value_or(end);
        if (!plot.shows(press.down, up + pb::nanoseconds(1))) continue;
        const Color color = button_colors.at(press.button);
        const pb::Rect bar = plot.bar(0, press.button, press.down, up);
        const double x = plot.x_of(press.down);
        canvas.line({x, bar.y}, {x, area.y + area.height}, faded(theme::text, 0.5));
        canvas.rect(bar, color, 3);
    }
}

}  // namespace

void Chart::draw(Canvas& canvas, const History& history) const {
    const Plot plot{*this};
    for (std::size_t i = 0; i < lane_names.size(); ++i) {
        canvas.rect(plot.lane(i), rgb(0x221E47), 4);
        canvas.text(lane_names.at(i), {area.x, pb::center(plot.lane(i)).y},
                    {.size = 14, .color = theme::dim});
    }
    const double bottom = plot.area().y + plot.area().height;
    for (pb::Time at = zero + tick * ((begin - zero).ns / tick.ns); at <= end; at += tick) {
        const std::string label = std::to_string(std::lround(pb::to_milliseconds(at - zero)));
        canvas.line({plot.x_of(at), bottom + 2}, {plot.x_of(at), bottom + 7}, theme::dim);
        canvas.text(label, {plot.x_of(at), bottom + 16},
                    {.size = 11, .color = theme::dim, .align = Align::center});
    }
    canvas.text("ms", {area.x, bottom + 16}, {.size = 11, .color = theme::dim});

    canvas.set_clip(plot.area());
    draw_readings(canvas, plot, 1, history.frames);
    draw_readings(canvas, plot, 2, history.steps);
    draw_presses(canvas, plot, history, history.frames.empty() ? end : history.frames.back().end);
    canvas.set_clip(canvas.area());
}

}  // namespace playground::timeline
