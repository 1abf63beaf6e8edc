#pragma once

#include <panbar/hid/map.hpp>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "hid/declarations.hpp"
#include "hid/rules.hpp"
#include "hid/source_files.hpp"

namespace panbar::detail::hid {

/// Keeps the named scripts, and turns bodies into steps. A name in a body means the script that it
/// meant when that body was read, but a mode only once the body is bound.
class ScriptReader {
public:
    ScriptReader(const Declarations& declared, SourceFiles& files, HidMap& map)
        : declared_{&declared}, files_{&files}, map_{&map} {}

    void define(std::string_view name, std::optional<std::string_view> body);
    /// Empty after an error.
    std::vector<HidStep> read(std::string_view body, HidEvent event);

private:
    /// A delay if `seconds` is above 0, and otherwise a command.
    struct Item {
        double seconds = 0;
        std::string_view target{};
        std::string_view flags{};
    };
    using Items = std::vector<Item>;

    Items expand(std::string_view body);
    void add_delay(std::string_view text, double seconds, Items& items);
    Item read_command(std::string_view text);
    HidStep make_step(const Item& item, double seconds);
    bool set_state(std::string_view word, HidStep& step) const;

    const Declarations* declared_;
    SourceFiles* files_;
    HidMap* map_;
    std::map<std::string_view, Items> scripts_;
    NamePool names_;
    std::size_t items_ = 0;
};

}  // namespace panbar::detail::hid
