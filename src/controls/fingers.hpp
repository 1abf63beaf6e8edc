#pragma once

#include "controls/momentum.hpp"
#include "controls/nudge.hpp"
#include "controls/steering.hpp"
#include "controls/wiring.hpp"

namespace panbar::steer {

/// The running state of Fingers.
struct FingerMotion {
    Vec2 middle{};
    /// Held while fingers that landed in the area are down.
    Drag swipe{};
    bool paired = false;
};

/// The actions of a touch screen. What fingers ask for is done at once and never smoothed, so that
/// the world stays under them.
class Fingers {
public:
    Fingers(ActionMap& map, Wiring& wiring, Time inertia, bool twists);

    /// Adds to `due` what the change asks for.
    Gesture take(FingerMotion& motion, Nudge& due, const Change& change, const Scene& scene) const;
    void align(FingerMotion& motion, const Actions& actions) const;

private:
    Time inertia_;
    ActionId middle_;
    ActionId press_;
    ActionId drag_;
    ActionId pan_;
    ActionId pinch_;
    ActionId twist_;
};

}  // namespace panbar::steer
