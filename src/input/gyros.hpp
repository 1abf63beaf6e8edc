#pragma once

#include <array>
#include <vector>

#include "input/evaluator.hpp"

namespace panbar::detail {

/// What one pad's sensors have shown: its drift, and which way is up.
class MotionTracker {
public:
    /// Takes a sample, and gives it less the drift. `automatic` lets it calibrate unasked.
    Vec3 turn(Vec3 raw, double seconds, bool automatic);
    void accelerate(Vec3 acceleration);
    void calibrate();

    GyroStatus status() const;
    /// On the pad's axes, and of length 1.
    Vec3 up() const { return up_; }
    void hash(Hasher& hasher) const;

private:
    /// The samples since the pad was last seen to move, each weighted by its length.
    struct Stillness {
        double seconds = 0;
        Vec3 sum{};
        double squares = 0;
        Vec3 first_acceleration{};
    };

    void watch(Vec3 raw, double seconds, bool automatic);

    Stillness still_;
    Vec3 bias_{};
    Vec3 up_{0, 1, 0};
    Vec3 acceleration_{};  ///< Zero until there is a sample.
    bool sampled_ = false;
    bool asked_ = false;
    bool calibrated_ = false;
};

/// Turns the pads' sensors into each player's `gyro:Aim`.
class Gyros {
public:
    explicit Gyros(Situation& situation) : situation_{&situation} { pads_.reserve(max_pads); }

    void on_gyro(const Event& event, bool taken);
    void on_accelerometer(const Event& event);
    void on_unplug(int pad);
    void calibrate(int player);

    GyroStatus status(int player) const;
    /// Whether the pad's sensors should be running.
    bool is_wanted(int pad) const;

    static void transfer(auto& self, auto& io) { io.list(self.pads_); }
    void clear() { pads_.clear(); }
    void hash(Hasher& hasher) const;

private:
    struct Pad {
        int number = 0;
        MotionTracker tracker{};
        std::array<Vec2, max_players> lagging{};  ///< What steadying still owes each player.
    };

    Pad& pad_of(int number);

    Situation* situation_;
    std::vector<Pad> pads_;  ///< Those that have sent anything, or were asked to calibrate.
};

}  // namespace panbar::detail
