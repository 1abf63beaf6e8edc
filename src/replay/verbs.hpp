#pragma once

#include <panbar/director/call.hpp>
#include <panbar/hid/virtual_device.hpp>
#include <panbar/input/observer.hpp>

#include <array>

#include "replay/words.hpp"

namespace panbar::detail {

struct TapeLine;
using CallKind = DirectorCall::Kind;

/// Whom a line is for, which says what the `kind` of its verb is.
enum class Role {
    mark,      ///< Playback itself; a Mark.
    event,     ///< Input; an EventType.
    input,     ///< An InputCallType.
    director,  ///< A DirectorCall::Kind.
    device,    ///< A HidLayer.
};
enum class Mark { format, project, update, frame, end };

struct Verb {
    std::string_view name;  ///< One word or two.
    Role role;
    int kind;
    void (*syntax)(Words&, TapeLine&);

    template <class Kind>
    constexpr Verb(std::string_view word, Role part, Kind which, void (*words)(Words&, TapeLine&))
        : name{word}, role{part}, kind{static_cast<int>(which)}, syntax{words} {}

    bool is(Mark mark) const { return is(Role::mark, mark); }
    bool is(InputCallType type) const { return is(Role::input, type); }
    bool is(DirectorCall::Kind call) const { return is(Role::director, call); }
    bool is(Role part, auto which) const { return role == part && kind == static_cast<int>(which); }
};

/// What one line says. Its verb's role says which of the fields count.
struct TapeLine {
    int number = 0;
    Time time{};
    const Verb* verb = nullptr;
    /// It is from a recording, whose numbers the parts have taken once, in range or not.
    bool recorded = false;

    std::optional<std::uint64_t> hash{};
    int format = 0;
    bool primary_is_super = false;

    /// A chord or a text is several. One is written at a time.
    std::vector<Event> events{};

    InputCall input{};
    std::vector<Binding> bindings{};
    DeviceInfo info{};
    TouchSettings touch{};

    /// A target is in `name` as well as in `target`.
    DirectorCall director{};
    /// Which instants of `director.time` are given. An end that is not is the line's own, and a
    /// beginning that is not is the end of the step before.
    bool has_end = false;
    bool has_begin = false;
    /// `show none`: the director was not updated in this frame.
    bool unshown = false;

    /// The screen or the vehicle.
    std::string hid_target{};
};

/// What an output has until it is resized, and so where a recording does not say.
inline constexpr Rect first_viewport{0, 0, 1920, 1080};

std::span<const Verb> event_verbs();
std::span<const Verb> input_verbs();
std::span<const Verb> director_verbs();
/// Those, and the verbs of playback and the virtual device.
std::array<std::span<const Verb>, 4> verb_tables();

/// Takes a verb off the front of the words; null, with an error in them, if there is none.
const Verb* take_verb(Words& words);
/// The first verb of a kind.
const Verb& verb_for(Role role, int kind);
const Verb& verb_for(const Event& event);

/// Such as `pad0`, `joy1` or `mouse`.
void device_word(Words& words, DeviceKind& kind, int& device);

}  // namespace panbar::detail
