#include "scenes/replay/take.hpp"

#include <cmath>

#include "scenes/replay/rink.hpp"

namespace playground::replay {
namespace {

constexpr pb::Time trail_length = pb::seconds(1.5);
constexpr int lines_shown = 12;

Color verb_color(std::string_view words) {
    if (words.starts_with("frame")) return theme::mint;
    const bool is_routine =
        words.starts_with("step") || words.starts_with("target") || words.starts_with("show");
    return is_routine ? theme::dim : theme::amber;
}

}  // namespace

void draw_trail(Canvas& canvas, const Take& take, std::size_t played) {
    if (played == 0) return;
    const pb::Time now = take.frames[played - 1].time;
    for (std::size_t i = 1; i < take.frames.size(); ++i) {
        const Take::Frame& frame = take.frames[i];
        const double nearness =
            1 - std::abs(pb::to_seconds(frame.time - now)) / pb::to_seconds(trail_length);
        if (nearness <= 0) continue;
        if (i < played)
            canvas.line(take.frames[i - 1].puck, frame.puck,
                        mix(ice_color, theme::mint, 0.6 * nearness), 0.5 * nearness);
        else
            canvas.circle(frame.puck, 0.05, faded(theme::text, 0.7 * nearness));
        if (frame.dashed) canvas.arc(frame.puck, 0.7, faded(theme::amber, nearness), 0.06);
    }
}

void draw_lines(Canvas& canvas, const Take& take, std::size_t played, pb::Vec2 corner) {
    constexpr double line_height = 17;
    const pb::Rect panel{corner.x, corner.y, 330, 44 + lines_shown * line_height};
    canvas.panel(panel);
    canvas.text("TAPE", corner + pb::Vec2{14, 18},
                {.size = 11, .color = theme::dim, .face = Face::bold});
    canvas.text(std::to_string(take.tape.size() / 1024) + " KiB",
                corner + pb::Vec2{panel.width - 14, 18},
                {.size = 12, .color = theme::dim, .align = Align::right, .face = Face::mono});
    if (played == 0) return;
    canvas.set_clip({panel.x, panel.y, panel.width - 14, panel.height});
    std::string_view rest{take.tape.data(), take.frames[played - 1].tape_size};
    for (int row = lines_shown - 1; row >= 0 && !rest.empty(); --row) {
        rest.remove_suffix(1);
        const std::string_view line = rest.substr(rest.rfind('\n') + 1);
        rest.remove_suffix(line.size());
        const std::size_t gap = line.find(' ');
        const pb::Vec2 place = corner + pb::Vec2{110, 42 + row * line_height};
        canvas.text(line.substr(0, gap), place,
                    {.size = 12, .color = theme::dim, .align = Align::right, .face = Face::mono});
        canvas.text(line.substr(gap), place,
                    {.size = 12, .color = verb_color(line.substr(gap + 1)), .face = Face::mono});
    }
    canvas.set_clip(canvas.area());
}

}  // namespace playground::replay
