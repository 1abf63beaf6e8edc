// The commands that only read and write files.

#include <panbar/base/text.hpp>
#include <panbar/files/file.hpp>
#include <panbar/files/maps.hpp>
#include <panbar/files/project.hpp>
#include <panbar/files/tapes.hpp>

#include <cstdio>

#include "commands.hpp"

namespace panbar::cli {

bool is_map(std::string_view path) {
    return lower_case(path).ends_with(".map") || is_hid_path(path);
}

// A failure stays in the stream, where `main` finds it.
void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void check_file(const std::string& path, const Paths& include_folders, Problems& problems) {
    if (is_map(path)) {
        read_map_file(path, include_folders, problems);
    } else if (lower_case(path).ends_with(".toml")) {
        Problems found;
        if (const std::optional<Project> project = load_project(path, found)) {
            for (Problem& problem : review(*project)) found.push_back(std::move(problem));
            sort_by_line(found);
        }
        problems.insert(problems.end(), found.begin(), found.end());
    } else if (const std::optional<Tape> tape = open_tape(path, problems)) {
        for (Problem& problem : check_tape(*tape)) problems.push_back(std::move(problem));
    }
}

void compile(const std::string& map, const Paths& include_folders,
             const std::optional<std::string>& output, Problems& problems) {
    const std::optional<HidMap> compiled = read_map_file(map, include_folders, problems);
    if (!compiled) return;
    if (output)
        replace_file(*output, write_hid(*compiled), problems);
    else
        print(write_hid(*compiled));
}

}  // namespace panbar::cli
