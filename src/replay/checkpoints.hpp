#pragma once

#include <panbar/base/snapshot.hpp>
#include <panbar/replay/parts.hpp>

#include <memory>

namespace panbar::detail {

struct RunSettings;

/// Copies the settings that a tape's lines can change, which snapshots do not hold.
std::shared_ptr<const RunSettings> copy_settings(const Parts& parts);

/// All of a run's parts at one moment.
class Checkpoint {
public:
    void save(const Parts& parts, std::shared_ptr<const RunSettings> settings);
    /// Changes nothing and gives false if any part refuses. `present` is what the parts have now,
    /// if that is known.
    bool restore(const Parts& parts, const RunSettings* present) const;

    const std::shared_ptr<const RunSettings>& settings() const { return settings_; }

private:
    bool restore_state(const Parts& parts) const;

    Snapshot input_;
    Snapshot device_;
    Snapshot director_;
    std::shared_ptr<const RunSettings> settings_;
};

}  // namespace panbar::detail
