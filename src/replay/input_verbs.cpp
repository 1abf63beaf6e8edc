#include <panbar/base/text.hpp>
#include <panbar/input/input.hpp>

#include <array>
#include <limits>

#include "replay/options.hpp"
#include "replay/verbs.hpp"

namespace panbar::detail {
namespace {

using Call = InputCallType;

void player_option(Words& words, InputCall& call) {
    std::string number = std::to_string(call.player);
    if (!words.option("player", number, call.player != 0)) return;
    const int players = words.parts().input ? words.parts().input->players() : max_players;
    call.player = parse_integer(number).value_or(-1);
    if (call.player < 0 || call.player >= players)
        words.refuse_word("a player from 0 to " + std::to_string(players - 1), number);
}

void context_words(Words& words, TapeLine& line) {
    words.name(line.input.context, "context");
    player_option(words, line.input);
}

void action_words(Words& words, TapeLine& line) {
    InputCall& call = line.input;
    words.name(call.target.action, "action");
    if (call.type != Call::unforce) {
        words.number(call.value.x, "a value");
        if (words.more(call.value.y != 0)) words.number(call.value.y, "y");
    }
    player_option(words, call);
}

void read_bindings(Words& words, TapeLine& line) {
    const std::string_view name = words.take("an action");
    const ActionMap* map = words.parts().input ? &words.parts().input->map() : nullptr;
    words.find("action", name.substr(0, name.find('.')));
    if (map) line.input.target = map->find_bindable(name);
    if (map && !line.input.target)
        return words.refuse("the action has no such direction as " + in_quotes(name));
    line.bindings.clear();
    while (words.more(true)) {
        std::string text;
        while (words.more(true) && !text.ends_with(',')) text.append(" ").append(words.take({}));
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view item = rest.substr(0, rest.find(','));
            rest.remove_prefix((std::min)(item.size() + 1, rest.size()));
            std::string error;
            line.bindings.push_back(parse_binding(item, &error).value_or(Binding{}));
            if (error.empty() && map)
                error = map->misfit(line.input.target, line.bindings.back()).value_or("");
            if (line.bindings.size() > ActionMap::max_bindings)
                error = "a list has at most 64 bindings";
            if (!error.empty()) return words.refuse(error);
        }
    }
    line.input.bindings = line.bindings;
}

void bind_words(Words& words, TapeLine& line) {
    if (words.reading()) {
        read_bindings(words, line);
    } else {
        words.next_word().append(words.parts().input->map().name_of(line.input.target));
        for (const Binding& binding : line.input.bindings)
            words.next_word()
                .append(to_string(binding))
                .append(&binding == &line.input.bindings.back() ? "" : ",");
    }
    player_option(words, line.input);
}

void look_words(Words& words, TapeLine& line) {
    player_option(words, line.input);
    if (words.reading() && words.parts().input && words.error().empty())
        line.input.look = words.parts().input->player(line.input.player).look();
    options(words, line.input.look, true);
}

void rumble_settings_words(Words& words, TapeLine& line) {
    player_option(words, line.input);
    options(words, line.input.rumble_settings, true);
}

void rumble_words(Words& words, TapeLine& line) {
    player_option(words, line.input);
    options(words, line.input.rumble, true);
}

void stop_rumble_words(Words& words, TapeLine& line) {
    using Limits = std::numeric_limits<int>;
    int& channel = line.input.rumble.channel;
    if (words.more(channel != 0)) words.integer(channel, "a channel", Limits::min(), Limits::max());
    player_option(words, line.input);
}

void touch_words(Words& words, TapeLine& line) {
    const Input* input = words.parts().input;
    if (!words.reading())
        line.touch = *line.input.touch;
    else
        line.touch = input ? input->touch() : TouchSettings{};
    line.input.touch = &line.touch;
    options(words, line.touch, true);
    Problems problems;
    check(InputSettings{.touch = line.touch}, problems);
    if (!problems.empty()) words.refuse(problems.front().field + ": " + problems.front().message);
}

void switch_words(Words& words, TapeLine& line) {
    words.on_off(line.input.on);
    if (line.input.type == Call::set_mirrored) player_option(words, line.input);
}

void share_option(Words& words, TapeLine& line) {
    std::uint8_t& share = line.input.devices.share;
    std::string text = std::to_string(share);
    if (!words.option("share", text, share != 0) || !words.reading()) return;
    const int number = parse_integer(text).value_or(-1);
    if (number < 0 || number > (line.recorded ? 0xFF : max_players))
        words.refuse_word("a share from 0 to 8", text);
    share = static_cast<std::uint8_t>(number);
}

void devices_words(Words& words, TapeLine& line) {
    DeviceSet& devices = line.input.devices;
    if (words.keyword("all", devices == all_devices)) {
        devices = all_devices;
    } else if (words.reading()) {
        while (words.more(true)) {
            DeviceKind kind{};
            int device = 0;
            device_word(words, kind, device);
            if (words.error().empty()) devices.set(kind, device, true);
        }
    } else {
        using enum DeviceKind;
        for (DeviceKind kind : {keyboard, mouse, touch, pad, joystick}) {
            const int count = kind == pad ? max_pads : max_joysticks;
            for (int device = 0; device < (kind == pad || kind == joystick ? count : 1); ++device)
                if (devices.has(kind, device)) device_word(words, kind, device);
        }
    }
    share_option(words, line);
    player_option(words, line.input);
}

void mouse_words(Words& words, TapeLine& line) {
    constexpr std::array<std::string_view, 5> modes{"visible", "hidden", "captured", "confined",
                                                    "confined_hidden"};
    int mode = static_cast<int>(line.input.mouse_mode);
    words.choice(modes, mode, "mouse mode");
    line.input.mouse_mode = static_cast<MouseMode>(mode);
}

void scale_words(Words& words, TapeLine& line) {
    words.number(line.input.value.x, "the scale");
    if (!line.recorded && (line.input.value.x < 0 || line.input.value.x > 1000))
        words.refuse("a time scale is from 0 to 1,000");
}

void length_words(Words& words, TapeLine& line) {
    words.time(line.input.length, "a length");
    if (!line.recorded && line.input.length < Time{}) words.refuse("a length cannot be negative");
}

void info_words(Words& words, TapeLine& line) {
    constexpr std::array<std::string_view, 3> styles{"xbox", "playstation", "nintendo"};
    InputCall& call = line.input;
    line.info = call.info ? *call.info : DeviceInfo{};
    call.info = &line.info;
    device_word(words, call.device_kind, call.device);
    Options fields{words, true};
    fields({"name"}, line.info.name);
    fields({"model"}, line.info.model);
    fields({"serial"}, line.info.serial);
    fields({"style"}, line.info.style, styles);
    fields.finish();
}

constexpr std::array input_table{
    Verb{"push", Role::input, Call::push_context, context_words},
    Verb{"pop", Role::input, Call::pop_context, context_words},
    Verb{"inject", Role::input, Call::inject, action_words},
    Verb{"force", Role::input, Call::force, action_words},
    Verb{"unforce", Role::input, Call::unforce, action_words},
    Verb{"bind", Role::input, Call::set_bindings, bind_words},
    Verb{"look", Role::input, Call::set_look, look_words},
    Verb{"mirror", Role::input, Call::set_mirrored, switch_words},
    Verb{"devices", Role::input, Call::set_devices, devices_words},
    Verb{"looking", Role::input, Call::set_look_active, switch_words},
    Verb{"typing", Role::input, Call::set_text_capture, switch_words},
    Verb{"mouse", Role::input, Call::set_mouse_mode, mouse_words},
    Verb{"pause", Role::input, Call::set_paused, switch_words},
    Verb{"timescale", Role::input, Call::set_time_scale, scale_words},
    Verb{"hitstop", Role::input, Call::hit_stop, length_words},
    Verb{"skip", Role::input, Call::skip, length_words},
    Verb{"device", Role::input, Call::set_device_info, info_words},
    Verb{"joining", Role::input, Call::set_joining, switch_words},
    Verb{"touch", Role::input, Call::set_touch, touch_words},
    Verb{"calibrate", Role::input, Call::calibrate_gyro,
         [](Words& w, TapeLine& l) { player_option(w, l.input); }},
    Verb{"rumble stop", Role::input, Call::stop_rumble, stop_rumble_words},
    Verb{"rumble", Role::input, Call::rumble, rumble_words},
    Verb{"haptics", Role::input, Call::set_rumble_settings, rumble_settings_words},
};

}  // namespace

std::span<const Verb> input_verbs() { return input_table; }

}  // namespace panbar::detail
