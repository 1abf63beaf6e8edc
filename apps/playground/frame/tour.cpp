#include "frame/tour.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "pixels/raster.hpp"

namespace playground {
namespace {

constexpr pb::Time tour_frame = pb::seconds(1.0 / 60);

pb::Event button_event(pb::Control control, bool down) {
    using Kind = pb::ControlKind;
    const int code = static_cast<int>(control.code);
    const int device = control.device == pb::any_device ? 0 : control.device;
    switch (control.kind) {
    case Kind::key:
        return pb::events::key(pb::key_from_usb(code), down, pb::no_time,
                               pb::us_character(pb::key_from_usb(code)));
    case Kind::mouse_button:
        return pb::events::mouse_button(static_cast<pb::MouseButton>(code), down);
    case Kind::pad_button:
        return pb::events::pad_button(device, static_cast<pb::PadButton>(code), down);
    case Kind::joy_button: return pb::events::joy_button(device, code, down);
    case Kind::joy_hat:
        return pb::events::joy_hat(device, code / 4, static_cast<pb::HatDirection>(code % 4), down);
    default: pb::fail("a tour presses only single buttons, such as key:LeftShift");
    }
}

}  // namespace

Tour::Tour(int scene, std::filesystem::path folder, bool film, MakeOverlay make_overlay)
    : host_{scene, make_overlay}, folder_{std::move(folder)}, film_{film} {
    std::filesystem::create_directories(folder_);
    next_frame();
}

void Tour::play() {
    for (Layer* layer : host_.layers()) layer->tour(*this);
}

void Tour::next_frame() {
    now_ = frame_due_;
    host_.update(now_, size);
    const pb::Time asked = host_.scene().frame_time();
    frame_due_ = now_ + (asked > pb::Time{} ? asked : tour_frame);
    if (film_ && frames_++ % 3 == 0)
        write("film-" + std::to_string(10'000 + frames_ / 3).substr(1));
}

std::filesystem::path Tour::write(std::string_view name) {
    host_.draw(canvas_);
    std::filesystem::path file =
        folder_ / (std::to_string(host_.entry().number) + "-" + std::string{name} + ".png");
    write_png(rasterize(canvas_.mesh()), file);
    return file;
}

void Tour::wait(double seconds) {
    const pb::Time end = now_ + pb::seconds(seconds);
    while (frame_due_ <= end) next_frame();
    now_ = end;
}

void Tour::until(const std::function<bool()>& done) {
    const pb::Time limit = now_ + pb::seconds(60);
    while (!done()) {
        if (now_ > limit)
            throw std::runtime_error{"the tour of scene " + std::to_string(host_.entry().number) +
                                     " waited in vain"};
        next_frame();
    }
}

void Tour::shot(std::string_view name) {
    next_frame();
    shots_.push_back(write(name));
}

void Tour::send(pb::Event event) {
    event.time = now_;
    host_.scene().input().push(event);
}

void Tour::set(std::string_view buttons, bool down) {
    const pb::Binding binding = pb::binding(buttons);
    for (const pb::Control modifier : binding.used_modifiers()) send(button_event(modifier, down));
    send(button_event(binding.control, down));
}

void Tour::down(std::string_view buttons) { set(buttons, true); }
void Tour::up(std::string_view buttons) { set(buttons, false); }

void Tour::tap(std::string_view buttons, double seconds) {
    down(buttons);
    wait(seconds);
    up(buttons);
    wait(0.04);
}

void Tour::point(pb::Vec2 pixel) {
    cursor_ = pixel;
    send(pb::events::cursor(pixel));
}

void Tour::glide(pb::Vec2 pixels, double seconds) {
    constexpr double reports_per_second = 125;
    const int reports = std::max(1, static_cast<int>(std::lround(seconds * reports_per_second)));
    for (int i = 0; i < reports; ++i) {
        if (host_.scene().input().actual_mouse_mode() != pb::MouseMode::captured)
            point(cursor_ + pixels / reports);
        send(pb::events::motion(pixels / reports));
        wait(seconds / reports);
    }
}

}  // namespace playground
