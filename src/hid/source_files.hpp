#pragma once

#include <panbar/hid/compiler.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace panbar::detail::hid {

/// Gives the lines of a map and of what it includes, and reports problems at the line in hand.
/// The text of every line lasts as long as it does.
class SourceFiles {
public:
    SourceFiles(const MapSource& source, std::size_t most_bytes, Problems& problems);

    /// Nothing at the end, or after `stop`.
    std::optional<std::string_view> next_line();
    /// Its lines come next, unless they were read before.
    void include(std::string_view name);
    /// Counts a target, a product or a shape. False, after `stop`, if that is one too many.
    bool declare();

    HidSource here() const { return {open_.back().file, open_.back().line}; }
    const std::vector<std::string>& paths() const { return paths_; }

    void warn(std::string message);
    void error(std::string message);
    /// An error after which reading on would only waste time.
    void stop(std::string message);
    std::size_t errors() const { return errors_; }

private:
    struct Open {
        std::uint32_t file = 0;
        std::string_view rest;
        int line = 0;
        /// That of the innermost file that was included by a relative path with a folder in it.
        std::optional<std::string> include_folder;
    };

    void count(std::string_view text);
    void open(const std::string& path, std::string_view text,
              std::optional<std::string> include_folder);
    std::vector<std::string> places_for(const std::string& name) const;
    const MapFile* file_at(const std::string& path);
    void report(Severity severity, std::string message);

    const MapSource* source_;
    Problems* problems_;
    std::size_t most_bytes_;
    std::vector<Open> open_;
    std::vector<std::string> paths_;
    std::map<std::string, std::optional<MapFile>> files_;  ///< By the path that was asked for.
    std::set<std::string> seen_;                           ///< Real paths.
    std::size_t bytes_ = 0;
    std::size_t reads_ = 0;
    std::size_t declarations_ = 0;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
    bool stopped_ = false;
};

}  // namespace panbar::detail::hid
