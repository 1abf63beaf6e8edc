#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/hid/map.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The map language and its compiled form: see docs/map-language.md. Nothing here touches a disk;
// `read_map_file` in <panbar/files/maps.hpp> does.

namespace panbar {

/// The most bytes in a map with all that it includes.
inline constexpr std::size_t max_map_bytes = std::size_t{8} << 20U;
/// The most in a compiled map.
inline constexpr std::size_t max_hid_bytes = std::size_t{12} << 20U;
/// The most `bind`, `product` and `shape` statements together.
inline constexpr std::size_t max_map_declarations = 65'536;
inline constexpr std::size_t max_map_line_bytes = std::size_t{1} << 20U;
/// A file counts, and so do its bytes, once for each path that leads to it.
inline constexpr std::size_t max_map_files = 4'096;
inline constexpr std::size_t max_include_depth = 64;
/// The most items in all of a map's scripts together, once named scripts are spelled out.
inline constexpr std::size_t max_map_items = 1'000'000;

/// A file that exists.
struct MapFile {
    std::string text{};
    /// The same for every path that leads to this file. If empty, the path itself serves.
    std::string real_path{};
    /// Why it could not be read; empty if it could.
    std::string error{};
};

/// A map's text, and the way to what it includes.
struct MapSource {
    std::string_view text{};
    /// Problems name it, and includes are looked for beside it.
    std::string path{};
    std::string real_path{};
    /// Searched in order, after the folder of the file that includes.
    std::vector<std::string> include_folders{};
    /// Gives the file at a path, or nothing if there is none. It is asked once for each path.
    std::function<std::optional<MapFile>(const std::string& path)> read{};
};

/// Compiles a `.map`. Adds every error and warning to `problems`, and gives nothing after an error.
std::optional<HidMap> compile_map(const MapSource& source, Problems& problems);

/// The text of the `.hid`.
std::string write_hid(const HidMap& map);
/// Reads a `.hid`, and gives nothing if it is damaged. Problems name `path`.
std::optional<HidMap> read_hid(std::string_view text, std::string_view path, Problems& problems);

/// Whether the path ends in `.hid`, in any letter case.
bool is_hid_path(std::string_view path);
/// Either form, by its path.
std::optional<HidMap> read_map(const MapSource& source, Problems& problems);

}  // namespace panbar
