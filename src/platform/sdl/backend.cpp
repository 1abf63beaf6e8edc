#include <panbar/base/text.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <span>

#include "platform/scrolling.hpp"
#include "platform/sdl/devices.hpp"
#include "platform/sdl/touches.hpp"
#include "platform/sleep.hpp"
#include "platform/untimed.hpp"
#include "platform/window.hpp"

namespace panbar {
namespace {

using sdl::Kind;
using sdl::Report;

MouseButton mouse_button_of(int code) {
    if (code == SDL_BUTTON_RIGHT) return MouseButton::right;
    return code == SDL_BUTTON_MIDDLE ? MouseButton::middle : static_cast<MouseButton>(code - 1);
}

char32_t character_of(Key key) {
    const auto code = static_cast<char32_t>(sdl::keycode(static_cast<SDL_Scancode>(key)));
    return code > U' ' && code != U'\x7F' && code <= U'\U0010FFFF' ? code : 0;
}

Uint16 motor_speed(double share) {
    return static_cast<Uint16>(share > 0 ? std::round(std::min(share, 1.0) * UINT16_MAX) : 0);
}

}  // namespace

class SdlBackend::Parts {
public:
    Parts(Input& fed, SDL_Window* window, const SdlSettings& settings)
        : input{fed},
          times{settings},
          devices{fed, settings.devices},
          window_id_{window ? SDL_GetWindowID(window) : 0},
          touch_as_mouse_{settings.touch_as_mouse},
          has_keyboard_{window != nullptr && SDL_GetKeyboardFocus() == window} {
        push_size(no_time);
        if (window && SDL_GetMouseFocus() == window) {
            sdl::Coordinate x{};
            sdl::Coordinate y{};
            SDL_GetMouseState(&x, &y);
            input.push(events::cursor({static_cast<double>(x), static_cast<double>(y)}));
        }
        devices.add_all(no_time);
    }

    /// Null once it has been destroyed.
    SDL_Window* window() const {
        return window_id_ == 0 ? nullptr : SDL_GetWindowFromID(window_id_);
    }

    Size window_size() const {
        Size size;
        if (SDL_Window* alive = window()) SDL_GetWindowSize(alive, &size.width, &size.height);
        return size;
    }

    Size pixel_size() const { return window() ? sdl::pixel_size(window()) : Size{}; }

    bool is_ours(const Report& report) const {
        if (report.kind == Kind::other || (report.from_finger && !touch_as_mouse_)) return false;
        return report.window == 0 || report.window == window_id_;
    }

    /// The event that a report stands for, if it stands for just one.
    std::optional<Event> translate(const Report& report) const {
        switch (report.kind) {
        case Kind::key: {
            const Key key = key_from_usb(report.code);
            Event event = events::key(key, report.down, no_time, character_of(key));
            event.repeat = report.repeat;
            return event;
        }
        case Kind::mouse_button:
            return events::mouse_button(mouse_button_of(report.code), report.down);
        case Kind::motion: return events::motion(report.amount);
        case Kind::wheel: return events::wheel(report.amount);
        case Kind::pad_button:
        case Kind::pad_axis:
        case Kind::joy_button:
        case Kind::joy_axis:
            if (const auto number = devices.number_of(report))
                return devices.translate(report, *number);
            return {};
        default: return {};
        }
    }

    void handle(const Report& report, Time time, UiWants wants) {
        const auto push = [&](Event event) {
            event.time = time;
            event.taken = wants.covers(event);
            input.push(event);
        };
        if (std::optional<Event> event = translate(report)) {
            const bool has_place = report.kind == Kind::motion || report.kind == Kind::mouse_button;
            if (has_place && mouse_mode != MouseMode::captured) push(events::cursor(report.place));
            if (report.kind == Kind::wheel)
                event->trackpad = scrolling_.is_trackpad(report.amount, sdl::ticks());
            if (report.kind == Kind::key && !report.down)
                event->cancelled = !report.physical && focus_is_leaving();
            push(*event);
            return;
        }
        switch (report.kind) {
        case Kind::text: input.push_text(report.text, time, wants.keyboard); break;
        case Kind::composition:
            input.push_composition(report.text, report.code < 0 ? INT_MAX : report.code, time,
                                   wants.keyboard);
            break;
        case Kind::focus:
            has_keyboard_ = report.down && SDL_GetKeyboardFocus() == window();
            input.push(events::focus(report.down, time));
            if (report.down) devices.push_state(time);
            break;
        case Kind::resized: push_size(time); break;
        case Kind::finger_down:
        case Kind::finger_motion:
        case Kind::finger_up:
        case Kind::finger_cancelled:
            if (const auto event = touches_.finger(report, platform::to_vec(window_size())))
                push(*event);
            break;
        case Kind::pinch_begin: touches_.begin_pinch(); break;
        case Kind::pinch: push(touches_.pinch(report.amount.x)); break;
        case Kind::accelerometer:
        case Kind::gyro:
            if (const auto number = devices.number_of(report))
                push(report.kind == Kind::gyro ? devices.gyro_sample(report, *number)
                                               : events::accelerometer(*number, report.sensed));
            break;
        case Kind::device_added: devices.add(report.device, time); break;
        case Kind::device_removed: devices.remove(report.device, time); break;
        case Kind::joy_hat:
            if (const auto number = devices.number_of(report))
                for (const Event& event : platform::hat_events(*number, report.code, report.level))
                    push(event);
            break;
        default: break;
        }
    }

    Input& input;
    sdl::EventTimes times;
    sdl::OpenDevices devices;
    platform::Sleep sleep;
    MouseMode mouse_mode = MouseMode::visible;
    /// Text input was off before the capture, and so goes off after it. Otherwise it is the UI's.
    bool started_text = false;

private:
    void push_size(Time time) const {
        const Size size = window_size();
        if (const auto density = platform::density(pixel_size(), size)) {
            input.push(events::density(*density, time));
            input.push(events::window(platform::to_vec(size), time));
        }
    }

    /// SDL lets go of every key just before it reports the loss of focus. By then the report is in
    /// its queue, or, if the game has emptied that, the focus has moved.
    bool focus_is_leaving() const {
        std::array<SDL_Event, 32> coming{};
        const int count = SDL_PeepEvents(coming.data(), coming.size(), SDL_PEEKEVENT, 0, 0xFFFF);
        for (const SDL_Event& event : std::span{coming}.first(std::max(count, 0))) {
            const Report next = sdl::read(event);
            if (!is_ours(next)) continue;
            if (next.kind == Kind::focus) return !next.down;
            if (next.kind == Kind::key && next.down) return false;
        }
        return has_keyboard_ && SDL_GetKeyboardFocus() != window();
    }

    Uint32 window_id_;
    bool touch_as_mouse_;
    bool has_keyboard_;
    platform::Scrolling scrolling_;
    sdl::Touches touches_;
};

SdlBackend::SdlBackend(Input& input, SDL_Window* window, const SdlSettings& settings)
    : parts_{std::make_unique<Parts>(input, window, settings)} {
    input.set_backend(this);
}

SdlBackend::~SdlBackend() {
    if (parts_->input.backend() == this) parts_->input.set_backend(nullptr);
    if (parts_->mouse_mode != MouseMode::visible) SdlBackend::set_mouse_mode(MouseMode::visible);
    SdlBackend::set_text_input(false, {});
}

void SdlBackend::handle(const SDL_Event& event, bool taken_by_ui) {
    handle(event, UiWants{taken_by_ui, taken_by_ui, taken_by_ui});
}

void SdlBackend::handle(const SDL_Event& event, UiWants wants) {
    const Report report = sdl::read(event);
    if (!parts_->is_ours(report)) return;
    std::optional<Time> time;
    if (report.kind < Kind::focus)
        time = parts_->times.of(event, nullptr);
    else if (SDL_Joystick* joystick =
                 report.kind > Kind::device_removed ? parts_->devices.joystick(report) : nullptr)
        time = parts_->times.of(event, joystick);
    parts_->handle(report, time ? *time : platform::untimed(parts_->input, now()), wants);
}

bool SdlBackend::ui_may_see(const SDL_Event& event) const {
    const Report report = sdl::read(event);
    if (!parts_->is_ours(report)) return true;
    const Input& input = parts_->input;
    if (const std::optional<Event> translated = parts_->translate(report))
        return input.ui_may_see(*translated);
    // An empty text only ends a composition, whose start the UI may have seen.
    if (std::string_view text = report.text; !text.empty())
        return input.ui_may_see(events::text(take_character(text).value_or(0)));
    const std::optional<int> number = parts_->devices.number_of(report);
    if (report.kind != Kind::joy_hat || !number) return true;
    // The presses come last.
    return input.ui_may_see(platform::hat_events(*number, report.code, report.level).back());
}

void SdlBackend::wait() {
    const Time length = parts_->sleep.length(parts_->input, now());
    SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(to_milliseconds(length))));
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): each back end has its clock.
Time SdlBackend::now() const { return sdl::ticks(); }

Size SdlBackend::framebuffer_size() const { return parts_->pixel_size(); }

std::optional<std::int64_t> SdlBackend::instance_id(DeviceKind kind, int device) const {
    return parts_->devices.id_of(kind, device);
}

Support SdlBackend::support() const {
    const bool window = parts_->window() != nullptr;
    const bool devices = parts_->devices.running();
    const sdl::Abilities abilities = sdl::abilities();
    return {.event_times = window && parts_->times.known(),
            .captured_mouse = window,
            .confined_mouse = window,
            .text = window,
            .composition = window,
            .key_names = window,
            .gamepads = devices,
            .joysticks = devices,
            .pad_mappings = devices,
            .rumble = devices,
            .gyro = devices,
            .touch = window,
            .trackpad_scroll = window && abilities.fine_scrolling,
            .trackpad_pinch = window && abilities.pinch};
}

void SdlBackend::set_mouse_mode(MouseMode mode) {
    parts_->mouse_mode = mode;
    if (SDL_Window* window = parts_->window())
        sdl::set_cursor(window, platform::shows_cursor(mode), mode == MouseMode::captured,
                        platform::confines_cursor(mode));
}

void SdlBackend::set_text_input(bool on, Rect area) {
    SDL_Window* window = parts_->window();
    if (!window || (!on && !parts_->started_text)) return;
    parts_->started_text = on && (parts_->started_text || !sdl::text_input_active(window));
    const Vec2 density =
        platform::density(parts_->pixel_size(), parts_->window_size()).value_or(Vec2{1, 1});
    const auto units = [](double pixels, double per_unit) {
        constexpr double largest = 1e6;
        return std::abs(pixels) < largest ? static_cast<int>(std::round(pixels / per_unit)) : 0;
    };
    sdl::set_text_input(window, on,
                        {units(area.x, density.x), units(area.y, density.y),
                         units(area.width, density.x), units(area.height, density.y)});
}

void SdlBackend::set_rumble(int pad, double low, double high) {
    constexpr Uint32 until_changed = 0;
    if (sdl::Pad* open = parts_->devices.pad(pad))
        sdl::rumble(open, motor_speed(low), motor_speed(high), until_changed);
}

void SdlBackend::set_gyro(int pad, bool on) {
    if (sdl::Pad* open = parts_->devices.pad(pad))
        for (const SDL_SensorType sensor : {SDL_SENSOR_GYRO, SDL_SENSOR_ACCEL})
            sdl::enable_sensor(open, sensor, on);
}

bool SdlBackend::add_pad_mappings(std::string_view text) {
    text = without_bom(text);
    if (!parts_->devices.running() || text.empty() || text.size() > INT_MAX) return false;
    const bool used = sdl::add_mappings(text) > 0;
    parts_->devices.add_all(platform::untimed(parts_->input, now()));
    return used;
}

std::string SdlBackend::key_text(Key key) const {
    std::string text;
    if (const char32_t character = character_of(key); character != 0)
        append_character(text, character);
    return text;
}

}  // namespace panbar
