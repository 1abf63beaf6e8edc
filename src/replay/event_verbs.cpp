#include <panbar/base/text.hpp>
#include <panbar/input/input.hpp>
#include <panbar/replay/tape.hpp>

#include <algorithm>
#include <array>

#include "input/control_names.hpp"
#include "replay/spelling.hpp"
#include "replay/verbs.hpp"

namespace panbar::detail {
namespace {

/// The event that is being written, or a new one to read into.
Event& event_of(Words& words, TapeLine& line) {
    if (words.reading())
        line.events.assign(1, {.time = line.time, .type = static_cast<EventType>(line.verb->kind)});
    return line.events.front();
}

void taken_flag(Words& words, Event& event) { words.flag("taken", event.taken); }

// A binding string may have spaces round its parts. With `before_number` it ends at one.
Binding take_binding(Words& words, bool before_number) {
    std::string text{words.take("a control such as key:W")};
    const auto complete = [&] {
        return text.find(':') < text.size() - 1 && words.peek() != "+" && words.peek() != "-";
    };
    while (words.more(true) && !(before_number && complete()))
        text.append(" ").append(words.take({}));
    std::string error;
    const std::optional<Binding> binding = parse_binding(text, &error);
    if (!binding) words.refuse(error);
    return binding.value_or(Binding{});
}

Key key_for(Words& words, Control control) {
    if (control.kind == ControlKind::key) return static_cast<Key>(control.code);
    if (control.kind == ControlKind::modifier) {
        const InputSettings settings =
            words.parts().input ? words.parts().input->settings() : InputSettings{};
        const std::array keys{Key::left_ctrl, Key::left_shift, Key::left_alt, Key::left_super,
                              settings.primary_is_super ? Key::left_super : Key::left_ctrl};
        return keys[control.code];
    }
    for (int usage = 1; usage < key_count; ++usage)
        if (us_character(key_from_usb(usage)) == control.code) return key_from_usb(usage);
    words.refuse("no key of a US keyboard types that; name the key, as in key:W types=" +
                 character_text(control.code));
    return Key::none;
}

/// Makes an event be about a control. False if no event is.
bool aim_at(Words& words, Event& event, Control control) {
    event.device = static_cast<std::uint8_t>(std::max<int>(control.device, 0));
    event.code = static_cast<std::uint16_t>(control.code);
    if (device_of(control) == DeviceKind::keyboard && control.kind != ControlKind::none) {
        event.type = EventType::key;
        event.code = static_cast<std::uint16_t>(key_for(words, control));
        if (control.kind == ControlKind::character) event.character = control.code;
        return true;
    }
    for (const EventType type :
         {EventType::mouse_button, EventType::pad_button, EventType::joy_button, EventType::joy_hat,
          EventType::pad_axis, EventType::stick, EventType::joy_axis, EventType::cursor}) {
        event.type = type;
        if (control_of(event).kind == control.kind) return true;
    }
    return false;
}

// In two parts, each short enough not to allocate.
void write_control(Words& words, const Event& event) {
    const Control control = control_of(event);
    words.next_word().append(prefix_text(control)).append(":").append(name_text(control));
}

// A chord goes down in its order and comes up in reverse. One direction of an axis goes to its end.
void button_words(Words& words, TapeLine& line, bool down, bool repeat) {
    Event event = event_of(words, line);
    if (!words.reading()) write_control(words, event);
    std::string typed = character_text(event.character);
    if (words.option("types", typed, event.character != 0) && words.reading()) {
        event.character = parse_character(typed).value_or(0);
        if (event.character == 0) words.refuse_word("one character", typed);
    }
    taken_flag(words, event);
    words.flag("cancelled", event.cancelled);
    if (!words.reading()) return;

    const Binding chord = take_binding(words, false);
    line.events.clear();
    const auto add = [&](Control control, char32_t character) {
        Event& part = line.events.emplace_back(event);
        part.character = character;
        const bool aimed = aim_at(words, part, control);
        if (repeat && part.type != EventType::key) words.refuse("only a key repeats");
        if (aimed && part.is_button())
            part.down = down;
        else if (aimed && control.sign != 0)
            part.value.x = down ? control.sign : 0;
        else
            words.refuse(in_quotes(to_string(control)) +
                         " does not go down and up; use set, move or wheel");
    };
    if (!chord) return;
    for (const Control modifier : chord.used_modifiers()) add(modifier, 0);
    add(chord.control, event.character);
    line.events.back().repeat = repeat;
    if (!down) std::reverse(line.events.begin(), line.events.end());
}

void set_words(Words& words, TapeLine& line) {
    Event& event = event_of(words, line);
    Binding binding;
    if (words.reading()) {
        binding = take_binding(words, true);
        if (!aim_at(words, event, binding.control) || event.is_button() ||
            !binding.used_modifiers().empty())
            return words.refuse(
                "set takes an axis, a stick or mouse:Position; a button goes down and up");
    } else {
        write_control(words, event);
    }
    if (event.type == EventType::stick || event.type == EventType::cursor)
        words.point(event.value);
    else
        words.number(event.value.x, "a value");
    if (binding.control.sign < 0) event.value.x = 0 - event.value.x;
    words.flag("bipolar", event.bipolar);
    words.flag("cancelled", event.cancelled);
    taken_flag(words, event);
}

void point_words(Words& words, TapeLine& line) {
    Event& event = event_of(words, line);
    words.point(event.value);
    if (event.type == EventType::wheel) words.flag("trackpad", event.trackpad);
    taken_flag(words, event);
}

// Adds an event like `like` for each character of the next word.
void character_words(Words& words, TapeLine& line, Event like) {
    std::string text;
    if (!words.reading()) append_character(text, like.character);
    words.word(text, "the text");
    taken_flag(words, like);
    if (!words.reading()) return;
    if (text.size() > Tape::max_text_bytes) return words.refuse("a text has at most 32 KiB");
    for (Event& event : line.events) event.taken = like.taken;
    for (std::string_view rest = text; !rest.empty();) {
        like.character = take_character(rest).value_or(0);
        if (like.character == 0) return words.refuse("the text is not UTF-8");
        line.events.push_back(like);
    }
}

void text_words(Words& words, TapeLine& line) {
    const Event event = event_of(words, line);
    if (words.reading()) line.events.clear();
    character_words(words, line, event);
}

// `compose TEXT` starts afresh, and `composing TEXT` adds to that.
void compose_words(Words& words, TapeLine& line) {
    Event& start = event_of(words, line);
    std::string caret = std::to_string(start.code);
    if (!words.reading()) words.next_word().append("\"\"");
    const bool has_caret = words.option("caret", caret, start.code != 0);
    if (!words.reading()) return taken_flag(words, start);
    character_words(words, line, start);
    const int place =
        has_caret ? parse_integer(caret).value_or(-1) : static_cast<int>(line.events.size() - 1);
    if (place < 0 || place > 0xFFFF) words.refuse_word("the caret's place", caret);
    line.events.front().code = static_cast<std::uint16_t>(place);
}

void plug_words(Words& words, TapeLine& line, bool plugged) {
    Event& event = event_of(words, line);
    auto kind = static_cast<DeviceKind>(event.code);
    int device = event.device;
    device_word(words, kind, device);
    event = events::plug(kind, device, plugged, line.time);
}

void sensor_words(Words& words, TapeLine& line) {
    Event& event = event_of(words, line);
    DeviceKind kind = DeviceKind::pad;
    int pad = event.device;
    device_word(words, kind, pad);
    if (kind != DeviceKind::pad) words.refuse("only a pad has sensors");
    const bool is_gyro = event.type == EventType::gyro;
    Vec3 vector = event.vector();
    for (double* part : {&vector.x, &vector.y, &vector.z}) {
        if (is_gyro)
            words.angle(*part, "degrees a second");
        else
            words.number(*part, "an acceleration");
    }
    Time length = event.length();
    if (is_gyro) words.time(length, "the sample's length");
    if (is_gyro && (length <= Time{} || length > seconds(1)))
        words.refuse("a sample lasts more than 0 ms, and at most 1,000");
    bool taken = event.taken;
    words.flag("taken", taken);
    event = is_gyro ? events::gyro(pad, vector, length, line.time)
                    : events::accelerometer(pad, vector, line.time);
    event.taken = taken;
}

void finger_words(Words& words, TapeLine& line, bool down, bool cancelled) {
    Event& event = event_of(words, line);
    int id = event.code;
    words.integer(id, "the finger's number", 0, 0xFFFE);
    event.code = static_cast<std::uint16_t>(id);
    event.down = down;
    event.cancelled = cancelled;
    if (!cancelled) words.point(event.value);
    taken_flag(words, event);
}

void pinch_words(Words& words, TapeLine& line) {
    Event& event = event_of(words, line);
    words.number(event.value.x, "a factor");
    if (event.value.x <= 0) words.refuse("a pinch's factor is above 0");
    taken_flag(words, event);
}

void bare_event(Words& words, TapeLine& line) { event_of(words, line); }

constexpr std::array event_table{
    Verb{"down", Role::event, EventType::key,
         [](Words& w, TapeLine& l) { button_words(w, l, true, false); }},
    Verb{"up", Role::event, EventType::key,
         [](Words& w, TapeLine& l) { button_words(w, l, false, false); }},
    Verb{"repeat", Role::event, EventType::key,
         [](Words& w, TapeLine& l) { button_words(w, l, true, true); }},
    Verb{"set", Role::event, EventType::pad_axis, set_words},
    Verb{"move", Role::event, EventType::motion, point_words},
    Verb{"cursor", Role::event, EventType::cursor, point_words},
    Verb{"pointer", Role::event, EventType::pointer, point_words},
    Verb{"wheel", Role::event, EventType::wheel, point_words},
    Verb{"density", Role::event, EventType::density, point_words},
    Verb{"text", Role::event, EventType::text, text_words},
    Verb{"compose", Role::event, EventType::composition, compose_words},
    Verb{"composing", Role::event, EventType::composition, text_words},
    Verb{"focus", Role::event, EventType::focus,
         [](Words& w, TapeLine& l) { w.on_off(event_of(w, l).down); }},
    Verb{"plug", Role::event, EventType::plug,
         [](Words& w, TapeLine& l) { plug_words(w, l, true); }},
    Verb{"unplug", Role::event, EventType::plug,
         [](Words& w, TapeLine& l) { plug_words(w, l, false); }},
    Verb{"window", Role::event, EventType::window, point_words},
    Verb{"gyro", Role::event, EventType::gyro, sensor_words},
    Verb{"accelerometer", Role::event, EventType::accelerometer, sensor_words},
    Verb{"finger down", Role::event, EventType::finger,
         [](Words& w, TapeLine& l) { finger_words(w, l, true, false); }},
    Verb{"finger move", Role::event, EventType::finger_move,
         [](Words& w, TapeLine& l) { finger_words(w, l, false, false); }},
    Verb{"finger up", Role::event, EventType::finger,
         [](Words& w, TapeLine& l) { finger_words(w, l, false, false); }},
    Verb{"finger cancel", Role::event, EventType::finger,
         [](Words& w, TapeLine& l) { finger_words(w, l, false, true); }},
    Verb{"pinch", Role::event, EventType::pinch, pinch_words},
    Verb{"recenter", Role::event, EventType::recenter, bare_event},
    Verb{"overflow", Role::event, EventType::overflow, bare_event},
};

const Verb& event_verb(std::string_view name) {
    return *std::find_if(event_table.begin(), event_table.end(),
                         [&](const Verb& verb) { return verb.name == name; });
}

}  // namespace

std::span<const Verb> event_verbs() { return event_table; }

const Verb& verb_for(const Event& event) {
    if (event.is_button() && event.repeat) return event_verb("repeat");
    if (event.is_button()) return event_verb(event.down ? "down" : "up");
    if (event.type == EventType::stick || event.type == EventType::joy_axis)
        return event_verb("set");
    if (event.type == EventType::plug && !event.down) return event_verb("unplug");
    if (event.type == EventType::finger && !event.down)
        return event_verb(event.cancelled ? "finger cancel" : "finger up");
    if (event.type == EventType::composition && event.character != 0)
        return event_verb("composing");
    return verb_for(Role::event, static_cast<int>(event.type));
}

}  // namespace panbar::detail
