#include "shortcuts.hpp"

#include <optional>

namespace panbar::detail {

Shortcuts::Shortcuts(Input* input, Key toggle) : input_{input}, toggle_{toggle} {
    if (!input) return;
    handler_ = input->add_handler({.name = "panbar's panels",
                                   .route = Route::before_ui,
                                   .always = true,
                                   .on_event = [this](const Event& event) { return take(event); }});
}

Shortcuts::~Shortcuts() {
    if (input_) input_->remove_handler(handler_);
}

bool Shortcuts::held(Modifier modifier) const {
    const auto left = static_cast<std::size_t>(modifier);
    return modifiers_[left] || modifiers_[left + 4];
}

bool Shortcuts::take(const Event& event) {
    if (event.type != EventType::key) return false;
    const auto key = static_cast<Key>(event.code);
    if (key >= Key::left_ctrl && key <= Key::right_super)
        modifiers_[event.code - static_cast<std::size_t>(Key::left_ctrl)] = event.down;
    if (!event.down) return false;

    std::optional<Command> command;
    if (editing && held(input_->settings().primary_is_super ? Modifier::super : Modifier::ctrl)) {
        // In a script with no Latin letters, a key counts as its US letter.
        const bool latin = event.character > 0 && event.character < 0x80;
        const char32_t letter = latin ? event.character : us_character(key);
        if (letter == U'z') command = held(Modifier::shift) ? Command::redo : Command::undo;
        if (letter == U'y') command = Command::redo;
        if (letter == U's') command = Command::save;
    }
    if (dragging && key == Key::escape) command = Command::cancel_drag;
    if (key == toggle_) command = Command::toggle;
    if (command && (!event.repeat || command == Command::undo || command == Command::redo))
        commands.push_back(*command);
    return command.has_value();
}

}  // namespace panbar::detail
