#pragma once

#include <panbar/files/watcher.hpp>
#include <panbar/hid/compiler.hpp>
#include <panbar/hid/virtual_device.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Maps on disk. Paths are UTF-8.

namespace panbar {

/// Compiles a `.map` with what it includes, or reads a `.hid`. Gives nothing after an error.
std::optional<HidMap> read_map_file(std::string_view path,
                                    const std::vector<std::string>& include_folders,
                                    Problems& problems);

/// Keeps a virtual device's maps in step with their files. The device must outlast it, and keeps
/// the maps when it goes.
class MapFiles {
public:
    explicit MapFiles(VirtualDevice& device, std::vector<std::string> include_folders = {});

    /// Gives false if the map has an error. It is watched even so, and is added once it is mended.
    bool add(std::string_view path, Problems& problems);
    /// Reads again each map of which any file has changed, and says how many that was. One with an
    /// error stays as it was. With no change it only looks at the files' times, so it may be called
    /// each frame.
    int reload(Problems& problems);

private:
    struct Entry {
        std::string path;
        FileWatcher watcher{};
        HidMapId id{};
    };

    bool load(Entry& entry, Problems& problems);

    VirtualDevice* device_;
    std::vector<std::string> include_folders_;
    std::vector<Entry> entries_;
};

}  // namespace panbar
