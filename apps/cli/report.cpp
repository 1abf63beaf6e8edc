#include "report.hpp"

#include <fmt/format.h>
#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>

#include "commands.hpp"

namespace panbar::cli {
namespace {

// A name with a space in it is quoted, so that a line still splits into its fields.
std::string field_text(std::string_view name) {
    const bool plain = std::none_of(name.begin(), name.end(),
                                    [](unsigned char byte) { return byte <= ' ' || byte == '"'; });
    return plain ? std::string{name} : fmt::format("{:?}", name);
}

void print_line(Time time, std::string_view what, std::string_view name,
                std::span<const double> numbers, int player = 0) {
    const std::int64_t microseconds = (time.ns + 500) / 1000;
    std::string line = fmt::format("{}.{:03} {} {}", microseconds / 1000, microseconds % 1000, what,
                                   field_text(name));
    for (const double number : numbers) append_number(line.append(" "), number);
    if (player != 0) line += fmt::format(" player={}", player);
    print(line.append("\n"));
}

// A dead zone's arithmetic is off in the last bit or two: 0.22499999999999995 is 0.225.
double tidy_tilt(double tilt) {
    const double short_tilt = std::round(tilt * 1e6) / 1e6;
    return std::abs(short_tilt - tilt) <= std::abs(tilt) * 0x1p-51 ? short_tilt : tilt;
}

void print_change(const Action& action, const Change& change, int player) {
    if (action.type == ActionType::button) {
        if (change.type == ChangeType::press)
            print_line(change.time, "pressed", action.name, {}, player);
        if (change.type == ChangeType::release)
            print_line(change.time, "released", action.name, {}, player);
        return;
    }
    if (change.type != ChangeType::value && change.type != ChangeType::amount &&
        change.type != ChangeType::rate)
        return;
    std::array numbers{change.value.x, change.value.y};
    if (action.type == ActionType::axis || action.type == ActionType::vector)
        numbers = {tidy_tilt(numbers[0]), tidy_tilt(numbers[1])};
    if (action.look) numbers = {tidy_degrees(numbers[0]), tidy_degrees(numbers[1])};
    print_line(change.time, change.type == ChangeType::rate ? "rate" : "value", action.name,
               std::span{numbers}.first(action.type == ActionType::axis ? 1 : 2), player);
}

}  // namespace

void print_actions(const Input& input) {
    std::vector<std::span<const Change>> left;
    left.reserve(static_cast<std::size_t>(input.players()));
    for (int player = 0; player < input.players(); ++player)
        left.push_back(input.player(player).frame().changes());
    const auto sooner = [](std::span<const Change> a, std::span<const Change> b) {
        return !a.empty() && (b.empty() || a.front().time < b.front().time);
    };
    for (;;) {
        const auto next = std::min_element(left.begin(), left.end(), sooner);
        if (next->empty()) return;
        if (const Action* action = input.map().get(ActionId{next->front().action}))
            print_change(*action, next->front(), static_cast<int>(next - left.begin()));
        *next = next->subspan(1);
    }
}

void print_cameras(const Director& director, Time time) {
    for (const OutputId output : director.outputs()) {
        const Picture& picture = director.picture(output);
        if (director.name(picture.camera).empty()) continue;
        const Vec3 position = picture.view.pose().position;
        const Lens& lens = picture.view.lens();
        print_line(time, "camera " + field_text(director.name(output)),
                   director.name(picture.camera),
                   std::array{position.x, position.y, position.z,
                              lens.is_perspective() ? tidy_degrees(lens.fov) : lens.zoom});
    }
}

void MapPrinter::on_output(const HidOutput& output) {
    switch (output.kind) {
    case HidKind::command: return print_line(output.time, "command", output.name, {});
    case HidKind::axis: return print_line(output.time, "axis", output.name, {&output.value, 1});
    case HidKind::motion:
        return print_line(
            output.time, "motion", output.name,
            std::array{output.position.x, output.position.y, output.moved.x, output.moved.y});
    }
}

}  // namespace panbar::cli
