#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace panbar {

enum class Severity { error, warning };

/// Something wrong with data that came from outside the program.
struct Problem {
    Severity severity = Severity::error;
    std::string file{};   ///< Empty if the data came from no file.
    int line = 0;         ///< From 1; 0 if there is none.
    std::string field{};  ///< The setting's path, such as `cameras.chase.zoom`.
    std::string code{};   ///< A stable name such as `CAM002`, for problems that have one.
    std::string message{};
};

using Problems = std::vector<Problem>;

/// A check stops at about this many, so that a file of nothing but mistakes is refused quickly.
inline constexpr std::size_t max_problems = 1'000;

bool has_errors(const Problems& problems);
/// Those of one line keep their order.
void sort_by_line(Problems& problems);

/// `file:line: error: field: message [code]`, less the parts that are empty.
std::string to_string(const Problem& problem);
/// Prints each on standard error and empties the list. Gives false if any was an error.
bool flush_problems(Problems& problems);

/// Stops the program over a programmer's mistake, after printing the message. In every build.
[[noreturn]] void fail(std::string_view message);

inline void require(bool condition, const char* message) {
    if (!condition) fail(message);
}

}  // namespace panbar
