#include <panbar/base/problem.hpp>
#include <panbar/base/text.hpp>
#include <panbar/input/binding.hpp>

#include <algorithm>

#include "input/control_names.hpp"
#include "input/slots.hpp"

namespace panbar {
namespace {

/// Takes the parts of a binding string off its front, one at a time.
class BindingParser {
public:
    explicit BindingParser(std::string_view text) : rest_{trim(text)} {}

    std::optional<Binding> parse() {
        if (rest_.empty()) return refuse("a binding cannot be empty");
        Binding result;
        for (std::size_t count = 0;; ++count) {
            const std::optional<Control> control = take_part();
            if (!control) return std::nullopt;
            if (std::find(result.modifiers.begin(), result.modifiers.end(), *control) !=
                result.modifiers.end())
                return refuse(in_quotes(to_string(*control)) + " is in the chord twice");
            if (rest_.empty()) {
                result.control = *control;
                return result;
            }
            if (count == Binding::max_modifiers) return refuse("a chord has at most 4 parts");
            if (!detail::can_be_held(*control))
                return refuse(in_quotes(to_string(*control)) +
                              " cannot be held, so it must come last in a chord");
            result.modifiers[count] = *control;
            rest_ = trim(rest_.substr(1));
        }
    }

    const std::string& error() const { return error_; }

private:
    std::nullopt_t refuse(std::string message) {
        error_ = std::move(message);
        return std::nullopt;
    }

    // Leaves nothing, or the `+` before the next part.
    std::optional<Control> take_part() {
        if (const std::size_t colon = rest_.find(':'); colon < rest_.find('+')) {
            prefix_ = detail::parse_prefix(trim(rest_.substr(0, colon)), error_);
            if (!prefix_) return std::nullopt;
            rest_ = trim(rest_.substr(colon + 1));
        }
        if (!prefix_)
            return refuse(in_quotes(rest_) + " needs a prefix, as in key:W, mouse:Left or pad:A");

        const std::size_t first_end = prefix_->word == "char" ? 1 : 0;  // char:+ is the plus sign.
        const std::string_view written = rest_.substr(0, rest_.find('+', first_end));
        rest_.remove_prefix(written.size());
        std::string_view name = trim(written);
        if (name.empty()) return refuse("a name is missing after ':' or '+'");

        const bool minus = name.size() > 1 && name.ends_with('-');
        if (minus) name = trim(name.substr(0, name.size() - 1));
        std::optional<Control> control = detail::parse_control(*prefix_, name, error_);
        if (!control) return std::nullopt;
        const bool is_axis = nature_of(*control) == Nature::level;
        if (minus && (!is_axis || detail::is_trigger(*control)))
            return refuse(in_quotes(name) + " has no negative direction");
        if (minus) {
            control->sign = -1;
        } else if (is_axis && !rest_.empty()) {
            const std::string_view after = trim(rest_.substr(1));
            if (after.empty() || after.starts_with('+')) {
                control->sign = 1;
                rest_ = after;
            }
        }
        return control;
    }

    std::string_view rest_;
    std::optional<detail::Prefix> prefix_;
    std::string error_;
};

}  // namespace

std::span<const Control> Binding::used_modifiers() const {
    std::size_t count = 0;
    while (count < max_modifiers && modifiers[count].kind != ControlKind::none) ++count;
    return {modifiers.data(), count};
}

std::optional<Binding> parse_binding(std::string_view text, std::string* error) {
    BindingParser parser{text};
    const std::optional<Binding> result = parser.parse();
    if (!result && error) *error = parser.error();
    return result;
}

Binding binding(std::string_view text) {
    std::string error;
    const std::optional<Binding> result = parse_binding(text, &error);
    if (!result) fail(error);
    return *result;
}

std::string to_string(const Binding& binding) {
    if (!binding) return {};
    std::string text;
    std::string last_prefix;
    const auto write = [&](Control control) {
        const std::string prefix = detail::prefix_text(control);
        if (prefix != last_prefix) text.append(prefix).push_back(':');
        last_prefix = prefix;
        text += detail::name_text(control);
    };
    for (const Control modifier : binding.used_modifiers()) {
        write(modifier);
        text.push_back('+');
    }
    write(binding.control);
    return text;
}

std::string to_string(Control control) { return to_string(Binding{.control = control}); }

}  // namespace panbar
