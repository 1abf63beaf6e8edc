#pragma once

#include <panbar/base/id.hpp>

namespace panbar {

struct Target;
struct VirtualCamera;
struct Zone;
struct Output;

using TargetId = Id<Target>;
using CameraId = Id<VirtualCamera>;
using ZoneId = Id<Zone>;
using OutputId = Id<Output>;

/// Every director has this output, named `main`. It cannot be removed or renamed.
inline constexpr OutputId main_output{0, 0};

/// Which time something counts.
enum class TimeDomain {
    real,  ///< Goes on through a pause or a hit-stop.
    game,  ///< Follows the pause and the time scale.
};

}  // namespace panbar
