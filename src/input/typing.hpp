#pragma once

#include <panbar/input/event.hpp>

#include <string>

namespace panbar::detail {

/// Text capture: the queued text, and which keys belong to the text or to an input method.
class Typing {
public:
    struct State {
        /// The key whose press or repeat came last, while it is down. Text comes from it.
        Key last_key = Key::none;
        /// That key when capture began. What it types is not the player's message.
        Key opening_key = Key::none;
        bool on = false;
        bool composing = false;
        /// When the input method last took a key. If that came with the commit, none will follow.
        Time key_at = -never;
        /// A key that goes down by this time is the one that confirmed the composition.
        Time confirm_by = -never;
    };

    Typing();

    void set_on(bool on);
    /// Notes a key's press, repeat or release, and says whether it is the input method's.
    bool on_key(Key key, bool down, Time now) {
        if (!down) {
            if (state.last_key == key) state.last_key = Key::none;
            if (state.opening_key == key) state.opening_key = Key::none;
            return false;
        }
        state.last_key = key;
        return (state.composing || now <= state.confirm_by) && take_for_composition(now);
    }
    void on_text(char32_t character, bool taken, Time now);
    void on_composition(const Event& event, Time now);
    void drop_composition();

    void drain(std::string& into);
    std::string_view composition() const { return composition_; }
    int caret() const;

    State state;

private:
    bool take_for_composition(Time now);
    void end_composition(Time now);

    std::string text_;
    std::string composition_;
    int caret_characters_ = 0;
};

}  // namespace panbar::detail
