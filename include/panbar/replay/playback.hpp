#pragma once

#include <panbar/replay/parts.hpp>
#include <panbar/replay/tape.hpp>

#include <cstdint>
#include <functional>
#include <memory>

namespace panbar {

struct PlaybackSettings {
    /// For a tape with no `frame` lines: frames run at k / fps seconds, and at its last line.
    double fps = 60;
    /// For a tape with no `step` lines: the length of the director's steps. 0 is once a frame.
    Time step = milliseconds(1);
    /// Plays a recording inside the game that made it. Each frame then only pushes its events and
    /// updates the Input; the game runs its own steps and makes its own calls, and the next frame
    /// begins by checking the hash. Seeking back is refused, since the game would not follow.
    bool events_only = false;
    /// How many snapshots are kept for seeking back. They thin out as the tape goes on.
    int checkpoints = 64;
    /// Called after each update of the Input, when `Player::frame` has new changes: at each frame,
    /// after the last line, and between frames that are many lines apart. Together these show every
    /// change once.
    std::function<void()> on_update{};
};

/// Plays a tape through the parts of a run, frame by frame, in place of the game. Lines about a
/// part that is left out are skipped. It must go before its parts do.
///
///     Playback playback{{&input, &director}, tape};
///     while (playback.next_frame()) draw(director.view());
///     report(playback.problems());
class Playback {
public:
    /// Reads the tape through once. If that finds an error, nothing is played.
    Playback(const Parts& parts, Tape tape, PlaybackSettings settings = {});
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    /// Plays up to and with the next frame. False at the end, and at an error such as a state hash
    /// that differs.
    bool next_frame();
    /// Plays, or goes back and plays, to the first frame at or after a time, or to the end. It
    /// gives false at an error. It also does, and changes nothing, if it would have to go back past
    /// a line that adds or removes something.
    bool seek(Time time);
    /// The same, to where `frames()` is this number, from 1.
    bool seek_frame(std::int64_t frame);

    /// The time of the last frame played, and how many have been.
    Time now() const;
    std::int64_t frames() const;
    /// The time of the tape's last line.
    Time length() const;
    /// Whether the tape begins with a `format` line, as a Recorder's do.
    bool is_recording() const;
    const Problems& problems() const;

private:
    class Deck;
    std::unique_ptr<Deck> deck_;
};

}  // namespace panbar
