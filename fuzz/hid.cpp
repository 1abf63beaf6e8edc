#include "bytes.hpp"
#include "run_map.hpp"

void panbar::fuzz::run(std::string_view input) {
    Problems problems;
    const std::optional<HidMap> map = read_hid(input, "a.hid", problems);
    require(map.has_value() != has_errors(problems),
            "a map is refused exactly when it has an error");
    if (map) run_map(*map);
}
