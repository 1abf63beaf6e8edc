#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Each command writes its results to standard output, and adds its problems for `main` to print.

namespace panbar::cli {

using Paths = std::vector<std::string>;

struct PlayOptions {
    std::string config;
    std::string tape;
    std::optional<std::string> settings;
    std::optional<std::string> record;
    double fps = 60;
    Time step = milliseconds(1);
    std::optional<Size> viewport;
    bool keep_text = false;
};

void check_file(const std::string& path, const Paths& include_folders, Problems& problems);
void compile(const std::string& map, const Paths& include_folders,
             const std::optional<std::string>& output, Problems& problems);
void play(const PlayOptions& options, const Paths& include_folders, Problems& problems);

/// Whether the path ends in `.map` or `.hid`, in any letter case.
bool is_map(std::string_view path);
void print(std::string_view text);

}  // namespace panbar::cli
