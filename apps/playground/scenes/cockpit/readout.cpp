#include <panbar/base/text.hpp>

#include <cmath>

#include "scenes/cockpit/art.hpp"

namespace playground::cockpit {
namespace {

constexpr std::size_t log_rows = 5;

void draw_heading(Canvas& canvas, pb::Rect panel, std::string_view title, std::string_view aside) {
    canvas.panel(panel);
    canvas.text(title, {panel.x + 14, panel.y + 18},
                {.size = 11, .color = theme::dim, .face = Face::bold});
    canvas.text(aside, {panel.x + panel.width - 14, panel.y + 18},
                {.size = 12, .color = theme::dim, .align = Align::right, .face = Face::mono});
}

constexpr TextStyle chip_text{.size = 12, .align = Align::center, .face = Face::mono};

double chip_width(Canvas& canvas, std::string_view label) {
    return canvas.text_width(label, chip_text) + 16;
}

/// Filled from the left as far as `lit`. Gives where the next one starts.
pb::Vec2 draw_chip(Canvas& canvas, std::string_view label, pb::Vec2 left, Color color, double lit) {
    const pb::Rect box{left.x, left.y - 11, chip_width(canvas, label), 22};
    if (lit > 0) canvas.rect({box.x, box.y, box.width * lit, box.height}, faded(color, 0.35), 5);
    canvas.outline(box, lit > 0 ? color : theme::edge, 1, 5);
    TextStyle style = chip_text;
    style.color = lit > 0 ? theme::text : theme::dim;
    canvas.text(label, pb::center(box), style);
    return left + pb::Vec2{box.width + 5, 0};
}

void draw_devices(Canvas& canvas, pb::Rect panel, const pb::VirtualDevice& device) {
    const pb::HidStatus status = device.status();
    draw_heading(canvas, panel, "MODE AND SHIFT", status.target);
    if (!status.map) return;
    double y = panel.y + 52;
    for (const pb::DeviceKind kind :
         {pb::DeviceKind::keyboard, pb::DeviceKind::joystick, pb::DeviceKind::pad}) {
        const bool present = device.real_device({kind}) != pb::any_device;
        canvas.circle({panel.x + 18, y}, 3.5, present ? theme::mint : theme::edge);
        canvas.text(pb::to_string(pb::HidDevice{kind}), {panel.x + 29, y},
                    {.size = 13, .color = present ? theme::text : theme::dim});
        pb::Vec2 next{panel.x + 112, y};
        for (int mode = 0; mode < static_cast<int>(status.map->modes.size()); ++mode)
            next = draw_chip(canvas, status.map->mode_name(mode), next, theme::amber,
                             device.mode({kind}) == mode ? 1 : 0);
        if (kind != pb::DeviceKind::keyboard)
            draw_chip(canvas, "SHIFT", next + pb::Vec2{8, 0}, theme::violet,
                      device.shifted({kind}) ? 1 : 0);
        y += 32;
    }
}

void draw_script(Canvas& canvas, pb::Rect panel, const pb::HidStatus& status, pb::Time now) {
    if (!status.running) {
        draw_heading(canvas, panel, "RUNNING SCRIPT", "");
        canvas.text("none", pb::center(panel),
                    {.color = faded(theme::dim, 0.6), .align = Align::center});
        return;
    }
    const pb::HidSource source = status.running->source;
    const std::string& path = status.map->files[source.file];
    draw_heading(canvas, panel, "RUNNING SCRIPT",
                 path.substr(path.rfind('/') + 1) + ":" + std::to_string(source.line));
    canvas.text(pb::script_text(*status.map, *status.running),
                {panel.x + 14, panel.y + panel.height - 18},
                {.size = 12, .color = theme::dim, .face = Face::mono});

    pb::Vec2 next{panel.x + 14, panel.y + 52};
    const auto add = [&](std::string_view label, Color color, double lit) {
        if (next.x + chip_width(canvas, label) > panel.x + panel.width - 14)
            next = {panel.x + 14, next.y + 30};
        next = draw_chip(canvas, label, next, color, lit);
    };
    int position = 0;
    for (const pb::HidStep& step : status.map->steps_of(*status.running)) {
        const double done = position < status.step ? 1 : 0;
        const double delay = pb::to_seconds(step.delay);
        if (delay > 0) {
            const double waited =
                std::clamp(1 - pb::to_seconds(status.due - now) / delay, 0.1, 1.0);
            add(pb::number_text(delay) + " s", theme::blue,
                position == status.step ? waited : done);
        }
        if (step.name) add(status.map->names[*step.name], theme::mint, done);
        if (step.yields) add("yield", theme::violet, done);
        if (step.loop) add("repeat", theme::violet, done);
        ++position;
    }
}

void draw_log(Canvas& canvas, pb::Rect panel, const Log& log, pb::Time now) {
    draw_heading(canvas, panel, "SENT", "ms");
    double y = panel.y + 44;
    for (const Log::Entry& entry : log.entries) {
        const double age = std::clamp(pb::to_seconds(now - entry.time), 0.0, 1.0);
        TextStyle style{.size = 13, .color = mix(theme::mint, theme::dim, age), .face = Face::mono};
        canvas.text(entry.name + entry.detail, {panel.x + 14, y}, style);
        style.align = Align::right;
        canvas.text(std::to_string(std::llround(pb::to_milliseconds(entry.time))),
                    {panel.x + panel.width - 14, y}, style);
        y += 20;
    }
}

}  // namespace

void Log::on_output(const pb::HidOutput& output) {
    if (entries.empty() || entries.front().name != output.name) {
        entries.push_front({.name = std::string{output.name}, .detail = {}});
    } else {
        entries.front().detail = " x" + std::to_string(++entries.front().count);
    }
    entries.front().time = output.time;
    if (output.kind == pb::HidKind::axis)
        entries.front().detail = " " + pb::number_text(std::round(100 * output.value) / 100);
    if (entries.size() > log_rows) entries.pop_back();
}

void draw_readout(Canvas& canvas, pb::Rect area, const pb::VirtualDevice& device, const Log& log,
                  pb::Time now) {
    constexpr double gap = 12;
    auto next_panel = [&, left = area.x](double share) mutable {
        const pb::Rect panel{left, area.y, share * (area.width - 2 * gap), area.height};
        left += panel.width + gap;
        canvas.set_clip(panel);
        return panel;
    };
    draw_devices(canvas, next_panel(0.32), device);
    draw_script(canvas, next_panel(0.42), device.status(), now);
    draw_log(canvas, next_panel(0.26), log, now);
    canvas.set_clip(canvas.area());
}

}  // namespace playground::cockpit
