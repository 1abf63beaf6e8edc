#pragma once

#include <panbar/replay/playback.hpp>

#include <optional>

#include "replay/stand_in.hpp"

namespace panbar::detail {

/// Plays a tape forwards, line by line.
class Performer {
public:
    /// Where it stands between two frames.
    struct Progress {
        TapePosition position{};  ///< Before the first line that has not been played.
        Time played{};            ///< The time of the last that has.
        Time frame_time{};
        std::int64_t frames = 0;
        Instant stepped{};
        int lines_since_update = 0;
        bool shown = false;  ///< A `show` line has come since the last frame.
        bool ended = false;
    };
    struct Bookmark {
        Progress progress;
        StandIn::State stand_in;
    };

    Performer(const Parts& parts, Tape tape, PlaybackSettings settings);
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;
    ~Performer();

    bool next_frame();

    const Progress& progress() const { return progress_; }
    const Survey& tape_survey() const { return survey_; }
    const Problems& problems() const { return survey_.problems; }
    bool failed() const { return failed_; }
    /// Whether a line has changed settings since this was last asked.
    bool take_settings_change();

    void mark(Bookmark& bookmark) const;
    /// The parts must have been put back to that moment.
    void go_to(const Bookmark& bookmark);

private:
    bool play(TapeLine& line);
    bool play_mark(const TapeLine& line);
    void play_director(TapeLine& line);
    bool feed(TapeLine& line);
    void start_recording(const TapeLine& line) const;

    Instant reach(Time time) const;
    void run_steps(Time time, bool covering);
    void update(Time time);
    void run_frame(Time time);
    Time next_own_frame() const;
    bool finish();
    bool hash_holds(int line, std::optional<std::uint64_t> hash);
    bool refuse(int line, std::string message);

    Parts parts_;
    Tape tape_;
    PlaybackSettings settings_;
    Survey survey_;
    TapeReader reader_;
    std::optional<StandIn> stand_in_;
    Progress progress_;
    std::size_t most_things_ = 0;
    bool line_waits_ = false;  ///< The reader's line is yet to be played.
    bool failed_ = false;
    bool foreign_ = false;
    bool settings_changed_ = false;
    /// With `events_only`: the frame that the game is running.
    int open_line_ = 0;
    std::optional<std::uint64_t> open_hash_;
};

}  // namespace panbar::detail
