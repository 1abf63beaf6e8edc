#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

// A file adds its rows with a constant at namespace scope:
//     const bench::Row idle{{.name = "input/idle", .target = 1500, .prepare = prepare_idle}};

namespace panbar::bench {

/// Does the measured work this many times: frames, or calls.
using Work = std::function<void(std::int64_t count)>;

struct RowSettings {
    std::string_view name;
    /// Instructions for one time; 0 if the row has no target, as a peer's has none.
    double target = 0;
    /// If set, `target` is a multiple of that row's instructions.
    std::string_view relative_to{};
    /// How many times to count instructions over, after as many to warm up.
    std::int64_t count = 1024;
    /// Sets up, which is not measured.
    Work (*prepare)() = nullptr;
};

struct Row {
    explicit Row(const RowSettings& settings);
};

/// A table that is not about speed, printed after the rows. It may write files into `folder`.
struct Report {
    Report(std::string_view name, void (*print)(std::string_view folder));
};

/// Stops the compiler from dropping the work that made a value.
template <class Value>
void keep(const Value& value) {
    asm volatile("" : : "r,m"(value) : "memory");
}

}  // namespace panbar::bench
