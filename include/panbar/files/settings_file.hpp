#pragma once

#include <panbar/input/saved_settings.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace panbar {

class Director;

/// Keeps what players have set in the `[input]` and `[accessibility]` sections of the game's own
/// INI file, and leaves every other byte of it alone. Without a director, `[accessibility]` is left
/// alone too.
class SettingsFile {
public:
    static constexpr std::size_t max_bytes = std::size_t{1} << 20U;

    /// The path is UTF-8. Saving makes the file and its folders if need be.
    explicit SettingsFile(std::string path) : path_{std::move(path)} {}

    /// A bad entry is reported with its line and skipped, and the rest load. No file is the same as
    /// an empty one. Gives false and changes nothing if the file cannot be read, is too large or is
    /// not UTF-8 text.
    bool load(Input& input, Problems& problems);
    bool load(Input& input, Director& director, Problems& problems);
    /// Those of the latest load. Each was also a warning.
    std::span<const Clash> clashes() const { return clashes_; }

    /// Reads the file afresh, changes our entries and replaces it in one step. Gives false and
    /// leaves it whole if that fails, or if the latest load was refused: the file may then hold
    /// settings that the game has never seen. A setting that is not in the file is written only if
    /// it differs from what it was before the first load, so that it follows the game's later
    /// defaults.
    bool save(const Input& input, Problems& problems) const;
    bool save(const Input& input, const Director& director, Problems& problems) const;

    const std::string& path() const { return path_; }

private:
    bool read(Input& input, Director* director, Problems& problems);
    bool write(const Input& input, const Director* director, Problems& problems) const;

    std::string path_;
    std::vector<Clash> clashes_;
    /// The two sections' settings before the first load of each.
    SavedSettings input_defaults_;
    SavedSettings accessibility_defaults_;
    bool refused_ = false;
};

}  // namespace panbar
