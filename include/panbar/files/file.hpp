#pragma once

#include <panbar/base/problem.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Whole files. Paths are UTF-8 on every platform, and each problem names its file.

namespace panbar {

/// A file's bytes, or nothing and a problem if it cannot be read or has more than `limit` of them.
std::optional<std::string> read_file(std::string_view path, std::size_t limit, Problems& problems);

/// Writes a file in one step: after a crash or a full disk it holds all of the old bytes or all of
/// the new, which are on the disk when this gives true. A link to the file and the file's
/// permissions are kept. A read-only file is refused, and a device or a pipe is written in place.
bool replace_file(std::string_view path, std::string_view bytes, Problems& problems);

/// Whether there is anything at the path.
bool file_exists(std::string_view path);
/// Whether two paths lead to one file that exists.
bool same_file(std::string_view a, std::string_view b);

}  // namespace panbar
