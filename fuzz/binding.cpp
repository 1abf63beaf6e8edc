#include <panbar/input/binding.hpp>

#include "bytes.hpp"

void panbar::fuzz::run(std::string_view input) {
    std::string error;
    const std::optional<Binding> parsed = parse_binding(input, &error);
    require(parsed || (!error.empty() && error.find('\n') == std::string::npos),
            "a refusal has one line of reason");
    if (!parsed) return;
    const std::string text = to_string(*parsed);
    require(parse_binding(text) == parsed, "a binding reads back as itself");
    require(text.find_first_of(", \t\r\n\"'#;=") == std::string::npos,
            "a binding is safe in any file");
}
