#pragma once

#include <panbar/replay/parts.hpp>
#include <panbar/replay/tape.hpp>

#include <memory>

namespace panbar {

struct RecorderSettings {
    /// Whether text typed during text capture, and the keys that typed it, are recorded. Tapes get
    /// attached to bug reports, and chat holds passwords.
    bool keep_text = false;
};

/// Writes a run to a tape as it happens: every event, every call and every frame's state hash.
///
///     Recorder recorder{{&input, &director}, sink};
///     while (running) {
///         ...
///         recorder.frame();
///     }
///
/// A tape plays from the state in which its recording began. So make the recorder once the project
/// and the player's settings are loaded, and before the first update and the first move of a
/// target; or else play it from snapshots taken at the same moment. It must go before its parts do.
class Recorder {
public:
    Recorder(const Parts& parts, TapeSink sink, const RecorderSettings& settings = {});
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder();

    /// Call it last in each frame that updates the Input. It hands the frame's lines to the sink,
    /// so a crash loses no more than the frame that it happens in.
    void frame();
    /// Writes the last line and records no more. The destructor does this too.
    void stop();
    /// Whether recording broke off: the sink refused some text, or the director was restored or the
    /// Input put back in time, which a tape cannot hold. What the sink has taken still plays.
    bool failed() const;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace panbar
