#pragma once

#include <panbar/files/settings_file.hpp>

#include <filesystem>

#include "frame/color.hpp"

namespace playground::controls_menu {

/// Keeps what the player sets, in `panbar-playground` within the user's folder for settings.
class Store {
public:
    Store();

    /// Each of these gives the first problem as a message, or nothing.
    std::string load(pb::Input& input, bool& french);
    std::string save(const pb::Input& input, bool french) const;

private:
    std::filesystem::path folder_;
    pb::SettingsFile file_;
};

}  // namespace playground::controls_menu
