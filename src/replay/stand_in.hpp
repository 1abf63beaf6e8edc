#pragma once

#include <panbar/director/director.hpp>

#include "replay/scout.hpp"

namespace panbar::detail {

/// The game's loop, for a tape that has no `step` lines: it works out where the steps end, and
/// moves each target in a straight line between its lines, which it finds by reading ahead.
///
/// Steps are even, except that one ends early at a line that changes the clock or makes a target
/// jump, and at the last line. So nothing shows before its time, and the steps are the same at any
/// frame rate.
class StandIn {
public:
    struct Key {
        Time time{};
        Vec3 position{};  ///< Before any shift of the origin.
        std::optional<Quat> rotation{};
    };
    struct Track {
        TargetId target{};  ///< None until it is placed.
        Key from{};
        std::optional<Key> to{};
        TapePosition after{};  ///< That of the later key.
        Vec3 origin{};         ///< The shifts up to there.
        Time last_line{};      ///< The time of its latest line that has been played.
        bool at_rest = true;
    };
    /// All that changes.
    struct State {
        std::vector<Track> tracks;
        Time next_break{};
        TapePosition after_break{};
    };

    /// A `step` of 0 ends a step at each frame.
    StandIn(const Tape& tape, const Survey& survey, Director& director, Time step);

    /// Where the step after `time` ends. `frame` is when the next frame is, if no line says.
    Time step_end(Time time, Time frame);
    void move_targets(Time time);
    /// Whether this line is a point on a target's way, which the steps see to. A target's first is
    /// not, and neither is its second at one time: that is a jump.
    bool follows(const TapeLine& line);
    /// Takes any other line when its time has come, to place or remove a target.
    void take(const TapeLine& line, TapePosition after);

    State state;

private:
    struct Sighting {
        Time time = never;
        int line = 0;
    };

    bool is_break(const TapeLine& line);
    std::optional<std::size_t> moved_by(const TapeLine& line) const;
    void find_next_key(std::size_t index);

    const Survey* survey_;
    Director* director_;
    Time step_;
    Scout scout_;
    TapeReader break_scout_;

    std::vector<Sighting> sightings_;  ///< Where the search for breaks last saw each target.
};

}  // namespace panbar::detail
