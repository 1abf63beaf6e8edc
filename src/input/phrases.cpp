#include "input/phrases.hpp"

#include <array>

namespace panbar::detail {
namespace {

struct KeyPhrase {
    Key key;
    Phrase phrase;
};

constexpr auto key_phrases = std::to_array<KeyPhrase>({
    {Key::enter, translated("input", "Enter")},
    {Key::escape, translated("input", "Esc")},
    {Key::backspace, translated("input", "Backspace")},
    {Key::tab, translated("input", "Tab")},
    {Key::space, translated("input", "Space")},
    {Key::caps_lock, translated("input", "Caps Lock")},
    {Key::print_screen, translated("input", "Print Screen")},
    {Key::scroll_lock, translated("input", "Scroll Lock")},
    {Key::pause, translated("input", "Pause")},
    {Key::insert, translated("input", "Insert")},
    {Key::home, translated("input", "Home")},
    {Key::page_up, translated("input", "Page Up")},
    {Key::del, translated("input", "Delete")},
    {Key::end, translated("input", "End")},
    {Key::page_down, translated("input", "Page Down")},
    {Key::right, translated("input", "Right")},
    {Key::left, translated("input", "Left")},
    {Key::down, translated("input", "Down")},
    {Key::up, translated("input", "Up")},
    {Key::num_lock, translated("input", "Num Lock")},
    {Key::numpad_enter, translated("input", "Numpad Enter")},
    {Key::menu, translated("input", "Menu")},
    {Key::power, translated("input", "Power")},
});

/// A modifier on either side, on the left and on the right.
using Sides = std::array<Phrase, 3>;
constexpr Sides ctrl_phrases{translated("input", "Ctrl"), translated("input", "Left Ctrl"),
                             translated("input", "Right Ctrl")};
constexpr Sides shift_phrases{translated("input", "Shift"), translated("input", "Left Shift"),
                              translated("input", "Right Shift")};
constexpr Sides alt_phrases{translated("input", "Alt"), translated("input", "Left Alt"),
                            translated("input", "Right Alt")};
constexpr Sides option_phrases{translated("input", "Option"), translated("input", "Left Option"),
                               translated("input", "Right Option")};
constexpr Sides super_phrases{translated("input", "Super"), translated("input", "Left Super"),
                              translated("input", "Right Super")};
constexpr Sides win_phrases{translated("input", "Win"), translated("input", "Left Win"),
                            translated("input", "Right Win")};
constexpr Sides cmd_phrases{translated("input", "Cmd"), translated("input", "Left Cmd"),
                            translated("input", "Right Cmd")};

// Each of these is in the order of its enum.
constexpr std::array mouse_button_phrases{
    translated("input", "Mouse Left"),    translated("input", "Mouse Right"),
    translated("input", "Mouse Middle"),  translated("input", "Mouse Back"),
    translated("input", "Mouse Forward"), translated("input", "Mouse 6"),
    translated("input", "Mouse 7"),       translated("input", "Mouse 8"),
};
constexpr std::array scroll_phrases{
    translated("input", "Mouse Wheel"),     translated("input", "Wheel Up"),
    translated("input", "Wheel Down"),      translated("input", "Wheel Left"),
    translated("input", "Wheel Right"),     translated("input", "Wheel Notches"),
    translated("input", "Trackpad Scroll"),
};
constexpr std::array stick_phrases{translated("input", "Left Stick"),
                                   translated("input", "Right Stick")};

constexpr std::array touch_phrases{// TRANSLATORS: what fingers do on a touch screen.
                                   translated("input", "Tap"), translated("input", "Touch")};
constexpr std::array gesture_phrases{translated("input", "Drag"),
                                     translated("input", "Two-Finger Drag"),
                                     translated("input", "Pinch"), translated("input", "Twist")};

/// One for each PadStyle.
using Styled = std::array<Phrase, 3>;
constexpr auto styled_button_phrases = std::to_array<Styled>({
    {printed("A"), translated("input", "Cross"), printed("B")},
    {printed("B"), translated("input", "Circle"), printed("A")},
    {printed("X"), translated("input", "Square"), printed("Y")},
    {printed("Y"), translated("input", "Triangle"), printed("X")},
    {printed("Back"), printed("Share"), printed("-")},
    {printed("Guide"), printed("PS"), printed("HOME")},
    {printed("Start"), printed("Options"), printed("+")},
    {printed("LS"), printed("L3"), printed("LS")},
    {printed("RS"), printed("R3"), printed("RS")},
    {printed("LB"), printed("L1"), printed("L")},
    {printed("RB"), printed("R1"), printed("R")},
});
constexpr auto trigger_phrases = std::to_array<Styled>({
    {printed("LT"), printed("L2"), printed("ZL")},
    {printed("RT"), printed("R2"), printed("ZR")},
});
/// The buttons after the styled ones, which are the same on every pad.
constexpr std::array common_button_phrases{
    translated("input", "D-Pad Up"),
    translated("input", "D-Pad Down"),
    translated("input", "D-Pad Left"),
    translated("input", "D-Pad Right"),
    translated("input", "Extra Button"),
    printed("P1"),
    printed("P2"),
    printed("P3"),
    printed("P4"),
    translated("input", "Touchpad"),
};
static_assert(styled_button_phrases.size() + common_button_phrases.size() == pad_buttons);

/// A stick's axis: its negative direction, the whole of it, and its positive direction.
using Signs = std::array<Phrase, 3>;
constexpr auto stick_axis_phrases = std::to_array<Signs>({
    // TRANSLATORS: LS and RS are the left and right sticks of a gamepad.
    {translated("input", "LS Left"), translated("input", "LS Left/Right"),
     translated("input", "LS Right")},
    {translated("input", "LS Up"), translated("input", "LS Up/Down"),
     translated("input", "LS Down")},
    {translated("input", "RS Left"), translated("input", "RS Left/Right"),
     translated("input", "RS Right")},
    {translated("input", "RS Up"), translated("input", "RS Up/Down"),
     translated("input", "RS Down")},
});

template <class Item, std::size_t Count>
Item item_at(const std::array<Item, Count>& items, std::size_t index) {
    return index < Count ? items[index] : Item{};
}

Sides sides_of(std::size_t modifier, Platform platform) {
    constexpr std::array alts{alt_phrases, option_phrases, alt_phrases};
    constexpr std::array supers{win_phrases, cmd_phrases, super_phrases};
    const auto index = static_cast<std::size_t>(platform);
    return item_at(
        std::array{ctrl_phrases, shift_phrases, item_at(alts, index), item_at(supers, index)},
        modifier);
}

}  // namespace

Phrase key_phrase(Key key, Platform platform) {
    for (const KeyPhrase& entry : key_phrases)
        if (entry.key == key) return entry.phrase;
    if (key < Key::left_ctrl || key > Key::right_super) return {};
    const auto index = static_cast<std::size_t>(key) - static_cast<std::size_t>(Key::left_ctrl);
    return sides_of(index % 4, platform)[1 + index / 4];
}

Phrase control_phrase(Control control, const Naming& naming) {
    const std::size_t code = control.code;
    const auto style = static_cast<std::size_t>(naming.pad_style);
    switch (control.kind) {
    case ControlKind::modifier: return sides_of(code, naming.platform)[0];
    case ControlKind::mouse_button: return item_at(mouse_button_phrases, code);
    case ControlKind::wheel: return item_at(scroll_phrases, code);
    case ControlKind::motion: return translated("input", "Mouse");
    case ControlKind::cursor: return translated("input", "Pointer");
    case ControlKind::pinch: return translated("input", "Trackpad Pinch");
    case ControlKind::gyro: return translated("input", "Gyro");
    case ControlKind::touch_button: return item_at(touch_phrases, code);
    case ControlKind::touch_gesture: return item_at(gesture_phrases, code);
    case ControlKind::touch_position: return translated("input", "Finger");
    case ControlKind::flick:
    case ControlKind::stick: return item_at(stick_phrases, code);
    case ControlKind::pad_button:
        return code < styled_button_phrases.size()
                   ? item_at(styled_button_phrases[code], style)
                   : item_at(common_button_phrases, code - styled_button_phrases.size());
    case ControlKind::pad_axis:
        return code < stick_axis_phrases.size()
                   ? item_at(stick_axis_phrases[code], control.sign + 1)
                   : item_at(item_at(trigger_phrases, code - stick_axis_phrases.size()), style);
    default: return {};
    }
}

}  // namespace panbar::detail
