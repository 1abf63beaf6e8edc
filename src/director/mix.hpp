#pragma once

// The shots that lie between two shots.

#include <panbar/director/stage.hpp>

namespace panbar::detail {

/// Between two steps of one camera.
Shot interpolate(const Shot& a, const Shot& b, double t);

/// The way from one shot to another. It is chosen once, as a blend starts, so that a camera that
/// moves on meanwhile cannot flip it to the other way round.
struct Route {
    /// The turn, if it goes by yaw, pitch and roll, which keeps the horizon level.
    std::optional<Angles> turn{};
    /// If it does not, it takes the least rotation to this, and adds what the camera has turned.
    Quat goal{};
    bool swing = false;
    /// Keeps the subject's size changing evenly, as is done anyway between projections.
    bool dolly = false;
    /// The zoom at the end over that at the start, and its logarithm. Most often neither end's
    /// changes.
    double zoom_ratio = 1;
    double log_zoom_ratio = 0;
};

Route plan_route(const Shot& from, const Shot& to, const Conventions& conventions);

/// `weight` may overshoot 0 and 1. `height` is the picture's, in pixels.
Shot mix(const Shot& from, const Shot& to, double weight, const Route& route, double height,
         const Conventions& conventions);

/// How fast a shot changes, per second.
struct Drift {
    Vec3 linear{};
    Vec3 angular{};
    Vec3 subject{};
    double fov = 0;
    double log_zoom = 0;
};

Drift drift_between(const Shot& a, const Shot& b, double seconds);
void add_drift(Shot& shot, const Drift& drift, double seconds);

}  // namespace panbar::detail
