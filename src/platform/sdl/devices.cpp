#include "platform/sdl/devices.hpp"

#include <algorithm>
#include <utility>

namespace panbar::sdl {
namespace {

double axis_value(int level) { return level / (level < 0 ? 32768.0 : 32767.0); }

DeviceInfo info_of(SDL_Joystick* joystick, const char* name) {
    const char* serial = serial_of(joystick);
    return {.name = name ? name : "", .model = guid_text(joystick), .serial = serial ? serial : ""};
}

bool is_about_pad(const Report& report) {
    return report.kind >= Kind::pad_button && report.kind <= Kind::gyro;
}

}  // namespace

OpenDevices::OpenDevices(Input& input, bool wanted)
    : input_{input},
      started_{wanted && start_devices()},
      pad_roster_{input, DeviceKind::pad},
      joystick_roster_{input, DeviceKind::joystick} {}

OpenDevices::~OpenDevices() {
    crowded_ = false;
    for (const DeviceKind kind : {DeviceKind::pad, DeviceKind::joystick})
        for (int number = 0; number < platform::Roster::size; ++number)
            if (const auto id = id_of(kind, number))
                remove(static_cast<SDL_JoystickID>(*id), no_time);
    if (running()) SDL_QuitSubSystem(pad_subsystem);
}

void OpenDevices::add(SDL_JoystickID id, Time time) {
    if (!running() || pad_roster_.number_of(id)) return;
    if (Pad* pad = is_pad(id) ? open_pad(id) : nullptr) {
        DeviceInfo info = info_of(joystick_of(pad), pad_name(pad));
        info.style = style_of(pad);
        const std::optional<int> number = pad_roster_.plug(id, info, time);
        if (!number) {
            crowded_ = true;
            close_pad(pad);
            return;
        }
        pads_.at(*number) = pad;
        sampled_at_.at(*number) = {};
        if (const std::optional<int> was = joystick_roster_.number_of(id)) {
            close_joystick(std::exchange(joysticks_.at(*was), nullptr));
            joystick_roster_.unplug(*was, time);
        }
        update_devices();
        push_pad(*number, time);
        return;
    }
    if (SDL_Joystick* joystick = joystick_roster_.number_of(id) ? nullptr : open_joystick(id)) {
        const std::optional<int> number =
            joystick_roster_.plug(id, info_of(joystick, joystick_name(joystick)), time);
        if (!number) {
            crowded_ = true;
            close_joystick(joystick);
            return;
        }
        joysticks_.at(*number) = joystick;
        // SDL sends nothing for a throttle that is parked, and knows its place only once polled.
        update_devices();
        push_joystick(*number, time);
    }
}

void OpenDevices::add_all(Time time) {
    if (!running()) return;
    crowded_ = false;
    for (const SDL_JoystickID id : attached_devices()) add(id, time);
}

void OpenDevices::remove(SDL_JoystickID id, Time time) {
    // SDL_Quit has closed every device already.
    const bool still_open = running();
    if (const std::optional<int> number = pad_roster_.number_of(id)) {
        Pad* pad = std::exchange(pads_.at(*number), nullptr);
        if (still_open) {
            // Closing stops the motors only if nobody else has the pad open, as ImGui may.
            rumble(pad, 0, 0, 0);
            close_pad(pad);
        }
        pad_roster_.unplug(*number, time);
    }
    if (const std::optional<int> number = joystick_roster_.number_of(id)) {
        SDL_Joystick* joystick = std::exchange(joysticks_.at(*number), nullptr);
        if (still_open) close_joystick(joystick);
        joystick_roster_.unplug(*number, time);
    }
    if (crowded_) add_all(time);
}

void OpenDevices::push(Event event, Time time) const {
    event.time = time;
    input_.push(event);
}

void OpenDevices::push_state(Time time) const {
    for (int number = 0; number < platform::Roster::size; ++number) {
        if (pads_.at(number)) push_pad(number, time);
        if (joysticks_.at(number)) push_joystick(number, time);
    }
}

void OpenDevices::push_pad(int number, Time time) const {
    Pad* pad = pads_.at(number);
    for (int code = 0; code < pad_axes; ++code) {
        const int level = get_pad_axis(pad, static_cast<PadAxisCode>(code));
        push(translate({.kind = Kind::pad_axis, .code = code, .level = level}, number), time);
    }
    for (int code = 0; code < pad_buttons; ++code) {
        // NOLINTNEXTLINE(readability-redundant-casting): SDL2 gives an integer.
        const auto down = static_cast<bool>(get_pad_button(pad, static_cast<PadButtonCode>(code)));
        push(translate({.kind = Kind::pad_button, .code = code, .down = down}, number), time);
    }
}

void OpenDevices::push_joystick(int number, Time time) const {
    SDL_Joystick* joystick = joysticks_.at(number);
    for (int axis = 0; axis < std::min(count_axes(joystick), joystick_axes); ++axis)
        push(events::joy_axis(number, axis, axis_value(joystick_axis(joystick, axis))), time);
    for (int code = 0; code < std::min(count_buttons(joystick), joystick_buttons); ++code) {
        // NOLINTNEXTLINE(readability-redundant-casting): SDL2 gives an integer.
        const auto down = static_cast<bool>(joystick_button(joystick, code));
        push(events::joy_button(number, code, down), time);
    }
    for (int hat = 0; hat < std::min(count_hats(joystick), joystick_hats); ++hat)
        for (const Event& event : platform::hat_events(number, hat, joystick_hat(joystick, hat)))
            push(event, time);
}

std::optional<int> OpenDevices::number_of(const Report& report) const {
    return (is_about_pad(report) ? pad_roster_ : joystick_roster_).number_of(report.device);
}

Event OpenDevices::translate(const Report& report, int number) const {
    const double value = axis_value(report.level);
    switch (report.kind) {
    case Kind::pad_button: {
        // Our buttons are in SDL's order, in which A and B are a pair, and so are X and Y.
        const bool swapped = report.code <= static_cast<int>(PadButton::y) &&
                             swaps_face_buttons(pad_roster_.info(number).style);
        const unsigned code = static_cast<unsigned>(report.code) ^ (swapped ? 1U : 0U);
        return events::pad_button(number, static_cast<PadButton>(code), report.down);
    }
    case Kind::pad_axis: return events::pad_axis(number, static_cast<PadAxis>(report.code), value);
    case Kind::joy_button: return events::joy_button(number, report.code, report.down);
    default: return events::joy_axis(number, report.code, value);
    }
}

// A sample lasts from the one before. With no clock, or after a break in it, it lasts as long as
// the pad says that its samples do.
Event OpenDevices::gyro_sample(const Report& report, int number) {
    constexpr Time longest = milliseconds(100);
    constexpr double usual_rate = 250;
    const Time before = std::exchange(sampled_at_.at(number), report.sensor_time);
    Time length = report.sensor_time - before;
    if (before == Time{} || length < Time{} || length > longest) {
        const double rate = sensor_rate(pad(number), SDL_SENSOR_GYRO);
        length = seconds(1 / (rate > 0 ? rate : usual_rate));
    }
    return events::gyro(number, report.sensed, length);
}

std::optional<std::int64_t> OpenDevices::id_of(DeviceKind kind, int number) const {
    if (kind == DeviceKind::pad) return pad_roster_.id_of(number);
    return kind == DeviceKind::joystick ? joystick_roster_.id_of(number) : std::nullopt;
}

Pad* OpenDevices::pad(int number) const {
    return running() && pad_roster_.id_of(number) ? pads_.at(number) : nullptr;
}

SDL_Joystick* OpenDevices::joystick(const Report& report) const {
    const std::optional<int> number = number_of(report);
    if (!number) return nullptr;
    return is_about_pad(report) ? joystick_of(pads_.at(*number)) : joysticks_.at(*number);
}

}  // namespace panbar::sdl
