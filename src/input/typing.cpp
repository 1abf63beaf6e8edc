#include "input/typing.hpp"

#include <panbar/base/text.hpp>

namespace panbar::detail {
namespace {

/// Platforms send the confirming key and the text that it commits in either order, but together.
/// Nobody presses two keys on purpose as quickly as this.
constexpr Time confirm_window = milliseconds(30);
constexpr std::size_t most_queued_text = std::size_t{1} << 20U;

}  // namespace

Typing::Typing() {
    constexpr std::size_t usual = 256;
    text_.reserve(usual);
    composition_.reserve(usual);
}

void Typing::set_on(bool on) {
    state = {.last_key = state.last_key, .opening_key = on ? state.last_key : Key::none, .on = on};
    composition_.clear();
}

bool Typing::take_for_composition(Time now) {
    state.key_at = now;
    state.confirm_by = -never;
    return true;
}

void Typing::end_composition(Time now) {
    if (state.composing && now - state.key_at > confirm_window)
        state.confirm_by = now + confirm_window;
    drop_composition();
}

void Typing::drop_composition() {
    state.composing = false;
    composition_.clear();
}

void Typing::on_text(char32_t character, bool taken, Time now) {
    const bool committed = state.composing;
    end_composition(now);
    const bool leaked =
        !committed && state.opening_key != Key::none && state.opening_key == state.last_key;
    if (state.on && !taken && !leaked && text_.size() < most_queued_text)
        append_character(text_, character);
}

void Typing::on_composition(const Event& event, Time now) {
    if (event.character == 0) {
        end_composition(now);
        caret_characters_ = event.code;
        return;
    }
    state.composing = true;
    state.confirm_by = -never;
    if (composition_.size() < most_queued_text) append_character(composition_, event.character);
}

void Typing::drain(std::string& into) {
    into += text_;
    text_.clear();
}

int Typing::caret() const {
    std::string_view rest = composition_;
    for (int i = 0; i < caret_characters_ && !rest.empty(); ++i) take_character(rest);
    return static_cast<int>(composition_.size() - rest.size());
}

}  // namespace panbar::detail
