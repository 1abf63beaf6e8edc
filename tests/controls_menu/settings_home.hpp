#pragma once

#include <cstdlib>

#include "support/display/process.hpp"

namespace panbar::test {

/// From its making on, the playground keeps its settings in a scratch folder.
class SettingsHome {
public:
    SettingsHome() {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): the tests have one thread.
        setenv("XDG_CONFIG_HOME", folder_.path().c_str(), 1);
    }

    std::filesystem::path file() const { return folder_.path() / "panbar-playground/settings.ini"; }
    bool has(std::string_view text) const {
        return contents_of(file()).find(text) != std::string::npos;
    }

private:
    ScratchFolder folder_;
};

}  // namespace panbar::test
