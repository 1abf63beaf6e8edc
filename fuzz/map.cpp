#include "bytes.hpp"
#include "run_map.hpp"

// What follows a form feed is the file `b.map`, which the map may include.
void panbar::fuzz::run(std::string_view input) {
    const std::size_t cut = input.find('\f');
    const auto read = [&](const std::string& path) -> std::optional<MapFile> {
        if (cut == std::string_view::npos || path != "b.map") return std::nullopt;
        return MapFile{.text = std::string{input.substr(cut + 1)}};
    };
    Problems problems;
    const std::optional<HidMap> map =
        compile_map({.text = input.substr(0, cut), .path = "a.map", .read = read}, problems);
    require(map.has_value() != has_errors(problems),
            "a map is refused exactly when it has an error");
    if (map) run_map(*map);
}
