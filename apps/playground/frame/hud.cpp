#include "frame/hud.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace playground {
namespace {

constexpr double hud_margin = 12;
constexpr double bar_height = 38;
constexpr double bar_padding = 12;
constexpr double key_side = 22;
constexpr double key_gap = 4;
constexpr double hint_gap = 18;
constexpr TextStyle key_style{.size = 12, .align = Align::center, .face = Face::bold};
constexpr TextStyle hint_style{.size = 14, .color = theme::dim};

double key_width(Canvas& canvas, std::string_view label) {
    return std::max(key_side, std::round(canvas.text_width(label, key_style)) + 12);
}

std::vector<std::string> keys_of(const Hint& hint) {
    std::vector<std::string> keys;
    std::istringstream words{hint.keys};
    for (std::string word; words >> word;) {
        std::ranges::replace(word, '_', ' ');
        keys.push_back(word);
    }
    return keys;
}

double hint_width(Canvas& canvas, const Hint& hint) {
    double width = key_gap + std::round(canvas.text_width(hint.effect, hint_style));
    for (const std::string& key : keys_of(hint)) width += key_width(canvas, key) + key_gap;
    return width;
}

void draw_hint(Canvas& canvas, const Hint& hint, pb::Vec2 pen) {
    for (const std::string& key : keys_of(hint)) pen.x += draw_key(canvas, key, pen) + key_gap;
    canvas.text(hint.effect, {pen.x + key_gap, pen.y}, hint_style);
}

}  // namespace

double draw_key(Canvas& canvas, std::string_view label, pb::Vec2 left, bool lit) {
    const pb::Rect cap{left.x, left.y - key_side / 2, key_width(canvas, label), key_side};
    const Color color = lit ? theme::amber : rgb(0x3B3666);
    canvas.rect(cap, mix(color, rgb(0), 0.4), 5);
    canvas.rect({cap.x, cap.y, cap.width, cap.height - 2}, color, 5);
    TextStyle style = key_style;
    style.color = lit ? theme::background : theme::text;
    canvas.text(label, pb::center(cap) - pb::Vec2{0, 1}, style);
    return cap.width;
}

void draw_title(Canvas& canvas, const SceneEntry& shown) {
    constexpr TextStyle brand{.size = 17, .color = theme::amber, .face = Face::bold};
    constexpr TextStyle title{.size = 17};
    const double middle = hud_margin + bar_height / 2;
    const double title_at = canvas.text_width("panbar", brand) + 10;
    canvas.panel({hud_margin, hud_margin,
                  std::round(title_at + canvas.text_width(shown.title, title)) + 2 * bar_padding,
                  bar_height});
    canvas.text("panbar", {hud_margin + bar_padding, middle}, brand);
    canvas.text(shown.title, {hud_margin + bar_padding + title_at, middle}, title);

    const Hint quit{"Esc", "quit"};
    const double keys = static_cast<double>(scenes().size()) * (key_side + key_gap) + 10;
    const double width = keys + hint_width(canvas, quit) + 2 * bar_padding;
    const double left = canvas.area().width - hud_margin - width;
    canvas.panel({left, hud_margin, width, bar_height});
    pb::Vec2 pen{left + bar_padding, middle};
    for (const SceneEntry& entry : scenes())
        pen.x += key_gap +
                 draw_key(canvas, std::to_string(entry.number), pen, entry.number == shown.number);
    draw_hint(canvas, quit, {left + bar_padding + keys, middle});
}

void draw_hints(Canvas& canvas, std::span<const Hint> hints) {
    if (hints.empty()) return;
    constexpr double row_height = 28;
    const double room = canvas.area().width - 2 * (hud_margin + bar_padding);
    std::vector<pb::Vec2> places;
    pb::Vec2 pen;
    double widest = 0;
    for (const Hint& hint : hints) {
        const double width = hint_width(canvas, hint);
        if (pen.x > 0 && pen.x + width > room) pen = {0, pen.y + row_height};
        places.push_back(pen);
        widest = std::max(widest, pen.x + width);
        pen.x += width + hint_gap;
    }
    const pb::Vec2 corner{std::round((canvas.area().width - widest) / 2) - bar_padding,
                          canvas.area().height - hud_margin - bar_height - pen.y};
    canvas.panel({corner.x, corner.y, widest + 2 * bar_padding, bar_height + pen.y});
    for (std::size_t i = 0; i < hints.size(); ++i)
        draw_hint(canvas, hints[i], corner + pb::Vec2{bar_padding, bar_height / 2} + places[i]);
}

}  // namespace playground
