#include <panbar/files/file.hpp>
#include <panbar/files/maps.hpp>

#include <utility>

#include "files/native_file.hpp"

namespace panbar {
namespace {

std::string real_path_of(std::string_view path) {
    std::error_code ignored;
    return detail::utf8_path(std::filesystem::canonical(detail::native_path(path), ignored));
}

std::optional<MapFile> read_included(const std::string& path) {
    std::error_code ignored;
    const auto status = std::filesystem::status(detail::native_path(path), ignored);
    if (!std::filesystem::exists(status)) return std::nullopt;
    // A map must not be able to make the game wait on a pipe.
    if (!std::filesystem::is_regular_file(status))
        return MapFile{.error = "it is not a plain file"};
    Problems problems;
    std::optional<std::string> text = read_file(path, max_map_bytes, problems);
    if (!text) return MapFile{.error = problems.front().message};
    return MapFile{.text = std::move(*text), .real_path = real_path_of(path)};
}

// Places where an include was not found are watched too: a file made there changes the map.
std::optional<HidMap> read_watched(std::string_view path,
                                   const std::vector<std::string>& include_folders,
                                   FileWatcher& watcher, Problems& problems) {
    watcher.clear();
    watcher.watch(path);
    const std::optional<std::string> text =
        read_file(path, is_hid_path(path) ? max_hid_bytes : max_map_bytes, problems);
    if (!text) return std::nullopt;
    const auto read = [&](const std::string& included) {
        watcher.watch(included);
        return read_included(included);
    };
    return read_map({.text = *text,
                     .path = std::string{path},
                     .real_path = real_path_of(path),
                     .include_folders = include_folders,
                     .read = read},
                    problems);
}

}  // namespace

std::optional<HidMap> read_map_file(std::string_view path,
                                    const std::vector<std::string>& include_folders,
                                    Problems& problems) {
    FileWatcher unused;
    return read_watched(path, include_folders, unused, problems);
}

MapFiles::MapFiles(VirtualDevice& device, std::vector<std::string> include_folders)
    : device_{&device}, include_folders_{std::move(include_folders)} {}

bool MapFiles::add(std::string_view path, Problems& problems) {
    return load(entries_.emplace_back(Entry{.path = std::string{path}}), problems);
}

int MapFiles::reload(Problems& problems) {
    int count = 0;
    for (Entry& entry : entries_) {
        if (!entry.watcher.changed()) continue;
        load(entry, problems);
        ++count;
    }
    return count;
}

bool MapFiles::load(Entry& entry, Problems& problems) {
    std::optional<HidMap> map = read_watched(entry.path, include_folders_, entry.watcher, problems);
    if (!map) return false;
    // Many editors empty a file before they write it.
    if (entry.id && map->records.empty() && map->targets.empty()) {
        problems.push_back(
            {.file = entry.path, .message = "it has no bindings, so the old map stays"});
        return false;
    }
    if (entry.id) return device_->replace_map(entry.id, std::move(*map), problems);
    entry.id = device_->add_map(std::move(*map), problems);
    return static_cast<bool>(entry.id);
}

}  // namespace panbar
