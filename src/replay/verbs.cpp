#include "replay/verbs.hpp"

#include <panbar/base/text.hpp>
#include <panbar/replay/tape.hpp>

#include <array>

namespace panbar::detail {
namespace {

void no_words(Words& /*words*/, TapeLine& /*line*/) {}

void format_words(Words& words, TapeLine& line) {
    words.integer(line.format, "the format", 1, 1'000'000'000);
    if (line.format > Tape::format)
        words.refuse("this tape is of format " + std::to_string(line.format) +
                     ", which is newer than this version of panbar reads (" +
                     std::to_string(Tape::format) + ")");
    words.flag("primary_is_super", line.primary_is_super);
}

void hash_words(Words& words, TapeLine& line) {
    if (words.reading()) line.hash.reset();
    if (words.more(line.hash.has_value())) words.hash(line.hash ? *line.hash : line.hash.emplace());
}

void hid_words(Words& words, TapeLine& line) {
    if (words.reading()) line.hid_target.clear();
    if (words.more(!line.hid_target.empty())) words.word(line.hid_target, "a name");
}

constexpr std::array other_verbs{
    Verb{"frame", Role::mark, Mark::frame, hash_words},
    Verb{"update", Role::mark, Mark::update, no_words},
    Verb{"end", Role::mark, Mark::end, no_words},
    Verb{"format", Role::mark, Mark::format, format_words},
    Verb{"project", Role::mark, Mark::project, hash_words},
    Verb{"screen", Role::device, HidLayer::screen, hid_words},
    Verb{"vehicle", Role::device, HidLayer::vehicle, hid_words},
};

}  // namespace

std::array<std::span<const Verb>, 4> verb_tables() {
    return {director_verbs(), event_verbs(), other_verbs, input_verbs()};
}

const Verb* take_verb(Words& words) {
    const std::string_view first = words.take("a verb such as down, up or set");
    bool needs_second = false;
    for (const std::span<const Verb> table : verb_tables()) {
        for (const Verb& verb : table) {
            if (verb.name.size() < first.size()) continue;
            const bool has_second = verb.name.size() > first.size();
            if (has_second && verb.name[first.size()] != ' ') continue;
            if (!same_name(verb.name.substr(0, first.size()), first)) continue;
            if (!has_second || words.keyword(verb.name.substr(first.size() + 1), true))
                return &verb;
            needs_second = true;
        }
    }
    std::vector<std::string_view> known;
    for (const std::span<const Verb> table : verb_tables())
        for (const Verb& verb : table) known.push_back(verb.name);
    std::string typed{first};
    if (needs_second) typed.append(" ").append(words.peek());
    words.refuse(unknown_name("verb", typed, known));
    return nullptr;
}

const Verb& verb_for(Role role, int kind) {
    for (const std::span<const Verb> table : verb_tables())
        for (const Verb& verb : table)
            if (verb.is(role, kind)) return verb;
    fail("a kind of event or call has no verb in tapes");
}

void device_word(Words& words, DeviceKind& kind, int& device) {
    constexpr std::array<std::string_view, 5> names{"keyboard", "mouse", "pad", "joy", "touch"};
    const auto numbered = [&] { return kind == DeviceKind::pad || kind == DeviceKind::joystick; };
    if (!words.reading()) {
        std::string& text = words.next_word().append(names[static_cast<std::size_t>(kind)]);
        if (numbered()) append_number(text, device);
        return;
    }
    const std::string_view word = words.take("a device such as pad0");
    const std::string_view name = word.substr(0, word.find_first_of("0123456789"));
    const std::optional<int> found = find_name(names, name);
    if (!found) return words.refuse(unknown_name("device", name, names));
    kind = static_cast<DeviceKind>(*found);
    device = name == word ? 0 : parse_integer(word.substr(name.size())).value_or(-1);
    const int most = kind == DeviceKind::pad ? max_pads : max_joysticks;
    if (device < 0 || device >= (numbered() ? most : 1))
        words.refuse("there is no device " + in_quotes(word));
}

}  // namespace panbar::detail
