#pragma once

#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <cstdint>

namespace panbar {

class Fields;

/// Which turning of the pad looks left and right. Tipping it always looks up and down.
enum class GyroSpace : std::uint8_t {
    player,  ///< About the vertical, however the pad is held. It needs the accelerometer for that.
    local,   ///< About the pad's own up axis, as suits a screen that turns with it.
};

/// A player's taste in `gyro:Aim`. The sensitivity and invert of other look do not apply to it.
struct GyroSettings {
    bool enabled = true;
    /// Degrees of view for each degree that the pad turns.
    Vec2 sensitivity{1, 1};
    GyroSpace space = GyroSpace::player;
    bool invert_x = false;
    bool invert_y = false;
    /// Motion slower than this, per second, is smoothed; none of it is lost. 0 smooths nothing.
    double steady_below = degrees(6);
    /// How far the smoothed motion lags.
    Time steady_time = seconds(0.06);
    /// Measures the drift whenever the pad lies still for a second.
    bool auto_calibrate = true;

    friend bool operator==(const GyroSettings&, const GyroSettings&) = default;
};

enum class GyroStatus : std::uint8_t {
    absent,  ///< None of the player's pads has sent a sample.
    uncalibrated,
    calibrating,  ///< It was asked to, and waits for the pad to lie still for a second.
    calibrated,
};

/// A player's taste in `flick:Right`: pushing the stick turns the view to where it points, and
/// sweeping it round the rim turns the view with it.
struct FlickSettings {
    /// How long the turn takes. 0 is at once.
    Time time = seconds(0.1);
    /// The tilt at which it flicks.
    double threshold = 0.9;
    /// A flick within this angle of straight ahead turns nothing, so that a sweep can start there.
    double forward = degrees(5);

    friend bool operator==(const FlickSettings&, const FlickSettings&) = default;
};

void describe(Fields& fields, GyroSettings& settings);
void describe(Fields& fields, FlickSettings& settings);

}  // namespace panbar
