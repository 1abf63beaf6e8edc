#include "scenes/controls_menu/sheet.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace playground::controls_menu {
namespace {

constexpr pb::Rect sheet_panel{12, 62, 916, 596};
constexpr double label_left = 36;
constexpr double slots_left = 200;
constexpr double slot_width = 104;
constexpr double slot_pitch = 109;
constexpr double class_pitch = 228;
constexpr double slot_height = 30;
constexpr double row_pitch = 36;
constexpr double heading_height = 34;
constexpr double buttons_top = 608;

constexpr std::array class_titles{"Keyboard and mouse", "Gamepad", "Joystick"};
constexpr std::array class_colors{theme::blue, theme::mint, theme::violet};
/// The language switch names the other language.
constexpr std::array button_titles{"Try it", "Reset all", "Français"};

void draw_padlock(Canvas& canvas, pb::Vec2 at) {
    canvas.arc(at + pb::Vec2{0, -2}, 4, theme::dim, 2, pb::pi, 2 * pb::pi);
    canvas.rect({at.x - 6.5, at.y - 2, 13, 10}, theme::dim, 2);
}

void draw_undo(Canvas& canvas, pb::Vec2 at, Color color) {
    canvas.arc(at, 6.5, color, 2, -0.75 * pb::pi, 0.8 * pb::pi);
    canvas.polygon({at + pb::Vec2{-8, -9}, at + pb::Vec2{-1, -2}, at + pb::Vec2{-8, -2}}, color);
}

}  // namespace

Space page_space(pb::Size window) {
    const pb::Vec2 size{1.0 * window.width, 1.0 * window.height};
    const double scale = std::max(0.01, std::min(size.x / Sheet::page.x, size.y / Sheet::page.y));
    return Space{}.within((size - Sheet::page * scale) / 2, {scale, scale});
}

void write(Canvas& canvas, std::string_view text, pb::Vec2 place, TextStyle style, double room) {
    const double scale = canvas.space().x.x;
    style.size *= scale;
    if (const double width = canvas.text_width(text, style); width > room * scale)
        style.size *= room * scale / width;
    canvas.text(text, place, style);
}

Sheet::Sheet(const pb::ActionMap& map) {
    double top = sheet_panel.y + 30;
    std::string group;
    for (const pb::Bindable target : map.bindables()) {
        const pb::Action& action = *map.get(target.action);
        const bool one_way =
            action.type == pb::ActionType::button || target.direction != pb::Direction::none;
        if (action.label.empty() || !one_way) continue;
        const bool starts_group = std::exchange(group, action.group) != action.group;
        top += starts_group ? heading_height : 0;
        rows_.push_back({target, top, starts_group ? group : ""});
        top += row_pitch;
    }
}

pb::BindingSlot Sheet::slot(Cell cell) const {
    return {rows_.at(cell.row).target, static_cast<pb::DeviceClass>(cell.column / 2 % 3),
            cell.column % 2};
}

Cell Sheet::cell(pb::BindingSlot slot) const {
    return {static_cast<int>(std::ranges::find(rows_, slot.target, &Row::target) - rows_.begin()),
            2 * static_cast<int>(slot.device_class) + slot.index};
}

int Sheet::columns_in(int row) const {
    return row == button_row() ? static_cast<int>(button_titles.size()) : reset_column + 1;
}

pb::Rect Sheet::area(Cell cell) const {
    if (cell.row == button_row()) return {label_left + 148.0 * cell.column, buttons_top, 138, 34};
    const int device_class = cell.column / 2;
    const double left = slots_left + class_pitch * device_class + slot_pitch * (cell.column % 2);
    if (cell.column == reset_column) return {left - 8, rows_.at(cell.row).top, 34, slot_height};
    return {left, rows_.at(cell.row).top, slot_width, slot_height};
}

std::optional<Cell> Sheet::cell_at(pb::Vec2 point) const {
    for (int row = 0; row <= button_row(); ++row)
        for (int column = 0; column < columns_in(row); ++column)
            if (contains(area({row, column}), point)) return Cell{row, column};
    return std::nullopt;
}

Cell Sheet::moved(Cell from, int across, int down) const {
    const auto round = [](int value, int count) { return (value % count + count) % count; };
    const int row = round(from.row + down, button_row() + 1);
    return {row, round(std::min(from.column, columns_in(row) - 1) + across, columns_in(row))};
}

void Sheet::draw_slot(Canvas& canvas, const Menu& menu, Cell cell) const {
    const pb::Rect box = area(cell);
    const pb::BindingSlot shown = slot(cell);
    const std::string text = menu.text(shown);
    TextStyle style{.size = 13.5, .align = Align::center, .face = Face::bold};
    if (menu.capture.active() && menu.capture.slot() == shown) {
        const double left =
            to_seconds(menu.capture.time_left()) / to_seconds(menu.capture.settings().timeout);
        canvas.rect(box, theme::amber, 6);
        canvas.rect({box.x + 6, box.y + box.height - 5, (box.width - 12) * left, 2},
                    theme::background, 1);
        style.color = theme::background;
    } else if (text.empty()) {
        if (!menu.rebinder.locked(shown.target)) canvas.outline(box, faded(theme::edge, 0.6), 1, 6);
    } else if (menu.rebinder.locked(shown.target)) {
        canvas.rect(box, faded(theme::edge, 0.4), 6);
        style.color = faded(theme::dim, 0.8);
    } else {
        const Color cap = mix(rgb(0x2A2652), class_colors.at(cell.column / 2), 0.2);
        canvas.rect(box, mix(cap, rgb(0), 0.4), 6);
        canvas.rect({box.x, box.y, box.width, box.height - 3}, cap, 6);
    }
    // A device's number, which ends the name in brackets, gets a line of its own.
    const std::size_t bracket = text.ends_with(')') ? text.rfind(" (") : std::string::npos;
    const bool two_lines = bracket != std::string::npos;
    if (two_lines) style.size = 12;
    write(canvas, text.substr(0, bracket), center(box) - pb::Vec2{0, two_lines ? 6.5 : 1}, style,
          box.width - 10);
    if (two_lines)
        write(canvas, text.substr(bracket + 2, text.size() - bracket - 3),
              center(box) + pb::Vec2{0, 6},
              {.size = 9.5, .color = theme::dim, .align = Align::center}, box.width - 10);
}

void Sheet::draw_row(Canvas& canvas, const Menu& menu, int row) const {
    const Row& shown = rows_.at(row);
    if (!shown.heading.empty()) {
        const double y = shown.top - heading_height / 2 - 1;
        write(canvas, menu.say(shown.heading.c_str()), {label_left, y},
              {.size = 15, .color = theme::amber, .face = Face::bold});
        if (row > 0) canvas.line({slots_left, y}, {sheet_panel.width - 8, y}, theme::edge);
    }
    const bool locked = menu.rebinder.locked(shown.target);
    const bool changed = menu.rebinder.differs(shown.target);
    const double middle = shown.top + slot_height / 2;
    write(canvas, menu.label(shown.target), {label_left, middle},
          {.color = locked ? theme::dim : theme::text}, slots_left - label_left - 8);
    if (changed) canvas.circle({label_left - 11, middle}, 3, theme::amber);
    for (int column = 0; column < reset_column; ++column) draw_slot(canvas, menu, {row, column});
    const pb::Vec2 reset = center(area({row, reset_column}));
    if (locked)
        draw_padlock(canvas, reset);
    else
        draw_undo(canvas, reset, changed ? theme::amber : rgb(0x353156));
}

void Sheet::draw(Canvas& canvas, const Menu& menu, std::optional<Cell> focus) const {
    canvas.panel(sheet_panel);
    for (int i = 0; i < 3; ++i) {
        const double left = slots_left + class_pitch * i;
        constexpr double width = slot_pitch + slot_width;
        write(
            canvas, menu.say(class_titles.at(i)), {left + width / 2, sheet_panel.y + 32},
            {.size = 14, .color = class_colors.at(i), .align = Align::center, .face = Face::bold});
        canvas.rect({left, sheet_panel.y + 48, width, 2}, faded(class_colors.at(i), 0.5), 1);
    }
    if (focus && focus->row != button_row())
        canvas.rect({sheet_panel.x + 4, area(*focus).y - 3, sheet_panel.width - 8, row_pitch},
                    faded(theme::edge, 0.35), 8);
    for (int row = 0; row < button_row(); ++row) draw_row(canvas, menu, row);

    for (int column = 0; column < columns_in(button_row()); ++column) {
        const pb::Rect box = area({button_row(), column});
        const bool is_main = static_cast<Button>(column) == Button::try_it;
        canvas.rect(box, is_main ? theme::mint : rgb(0x3B3666), 8);
        write(canvas, menu.say(button_titles.at(column)), center(box),
              {.size = 14,
               .color = is_main ? theme::background : theme::text,
               .align = Align::center,
               .face = Face::bold});
    }
    if (!menu.message.empty()) {
        const pb::Rect note{label_left, buttons_top - 44, sheet_panel.width - 44, 32};
        canvas.rect(note, faded(theme::coral, 0.16), 8);
        canvas.circle({note.x + 16, center(note).y}, 4, theme::coral);
        write(canvas, menu.message, {note.x + 30, center(note).y}, {}, note.width - 40);
    }
    if (!focus) {
        canvas.rect(sheet_panel, faded(theme::background, 0.6), 10);
        return;
    }
    const pb::Rect box = area(*focus);
    canvas.outline({box.x - 2, box.y - 2, box.width + 4, box.height + 4}, theme::amber, 2, 8);
}

}  // namespace playground::controls_menu
