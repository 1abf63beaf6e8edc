#include "scenes/coop/cards.hpp"

#include <panbar/input/prompts.hpp>

#include <algorithm>

#include "frame/hud.hpp"
#include "scenes/coop/meadow.hpp"

namespace playground::coop {
namespace {

constexpr double glyph_radius = 11;

/// Draws a face button from its glyph id, where a game would look the id up among its pictures.
bool draw_face_button(Canvas& canvas, std::string_view glyph, std::string_view name, pb::Vec2 at) {
    constexpr auto colors =
        std::to_array<std::pair<std::string_view, Color>>({{"xbox/a", rgb(0x7ED957)},
                                                           {"xbox/b", theme::coral},
                                                           {"xbox/y", theme::amber},
                                                           {"playstation/cross", theme::blue},
                                                           {"playstation/circle", theme::coral},
                                                           {"playstation/triangle", theme::mint},
                                                           {"nintendo/a", theme::text},
                                                           {"nintendo/b", theme::text},
                                                           {"nintendo/x", theme::text}});
    Color color{.a = 0};
    for (const auto& [id, its_color] : colors)
        if (id == glyph) color = its_color;
    if (color.a == 0) return false;
    canvas.circle(at, glyph_radius, rgb(0x2A2650));
    if (glyph == "playstation/cross") {
        for (const double side : {-4.5, 4.5})
            canvas.line(at + pb::Vec2{side, -4.5}, at + pb::Vec2{-side, 4.5}, color, 1.8);
    } else if (glyph == "playstation/circle") {
        canvas.arc(at, 5.5, color, 1.8);
    } else if (glyph == "playstation/triangle") {
        canvas.polyline(
            std::array{at + pb::Vec2{0, -6}, at + pb::Vec2{5.5, 4}, at + pb::Vec2{-5.5, 4}}, color,
            1.8, true);
    } else {
        canvas.text(name, at, {13, color, Align::center, Face::bold});
    }
    return true;
}

/// Gives its width.
double draw_prompt(Canvas& canvas, const pb::Prompt& prompt, pb::Vec2 left) {
    if (prompt.glyphs.size() == 1 &&
        draw_face_button(canvas, prompt.glyphs[0], prompt.name, left + pb::Vec2{glyph_radius, 0}))
        return 2 * glyph_radius;
    return draw_key(canvas, prompt.name, left);
}

std::string device_name(const pb::Input& input, pb::DeviceId device) {
    if (device.kind == pb::DeviceKind::touch) return "Touch";
    const std::string& name = input.device_info(device.kind, device.number).name;
    if (device.kind == pb::DeviceKind::pad || device.kind == pb::DeviceKind::joystick) return name;
    return "Keyboard";
}

}  // namespace

void draw_card(Canvas& canvas, const pb::Input& input, int seat, int score,
               std::span<const pb::ActionId> actions) {
    constexpr double margin = 12;
    constexpr double height = 94;
    const pb::Rect window = canvas.area();
    const double width = std::min((window.width - margin) / seats - margin, 305.0);
    const pb::Rect card{
        std::round(window.width / 2 + (seat - seats / 2.0) * (width + margin) + margin / 2),
        window.height - cards_height + margin, width, height};
    const pb::Player player = input.player(seat);
    const bool present = player.presence() == pb::Presence::present;
    const pb::Vec2 corner{card.x + 14, card.y + 18};
    canvas.panel(card);
    canvas.set_clip(card);
    const double used =
        canvas.text("Player " + std::to_string(seat + 1), corner,
                    {.color = faded(seat_colors.at(seat), present ? 1 : 0.6), .face = Face::bold});
    if (present) {
        canvas.text(device_name(input, player.last_device()), corner + pb::Vec2{used + 10, 0},
                    {13, theme::dim});
        canvas.text(std::to_string(score), {card.x + width - 14, corner.y},
                    {15, theme::text, Align::right, Face::bold});
        int shown = 0;
        for (const pb::ActionId action : actions) {
            const pb::Prompt prompt = pb::prompt(player, action);
            if (!prompt) continue;
            const int row = shown % 2;
            const pb::Vec2 pen =
                corner + pb::Vec2{shown++ < 2 ? 0 : std::round(0.62 * width), 28.0 + 28 * row};
            canvas.text(pb::display_label(input.map(), action),
                        pen + pb::Vec2{draw_prompt(canvas, prompt, pen) + 6, 0}, {13, theme::dim});
        }
    } else {
        const bool lost = player.presence() == pb::Presence::lost;
        canvas.text(lost ? "Plug the pad back in" : "Press a button to join",
                    pb::center(card) + pb::Vec2{0, 10},
                    {15, lost ? theme::amber : theme::dim, Align::center});
    }
    canvas.set_clip(window);
}

void draw_screen_controls(Canvas& canvas, const pb::Input& input) {
    for (const pb::ScreenControl& control : {input.screen_stick(0), input.screen_button(0)}) {
        if (!control.on) continue;
        canvas.circle(control.center, control.radius, faded(theme::background, 0.3));
        canvas.arc(control.center, control.radius, faded(theme::text, 0.4), 2);
        canvas.circle(control.knob, control.radius * 0.45,
                      faded(theme::text, control.held ? 0.8 : 0.35));
    }
}

}  // namespace playground::coop
