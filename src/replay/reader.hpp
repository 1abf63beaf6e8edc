#pragma once

#include "replay/lines.hpp"
#include "replay/verbs.hpp"

namespace panbar::detail {

/// Reads a tape one line at a time.
class TapeReader {
public:
    using Filter = bool (*)(const Verb&);

    /// Names are looked up in `parts`.
    TapeReader(const Tape& tape, const Parts& parts) : lines_{tape}, words_{parts} {}

    /// Reads the next line that says something, or the next whose verb `wanted` takes. False at the
    /// end. If the line is wrong, `error` says why.
    bool next(Filter wanted = nullptr);
    /// It lasts until the next is read.
    TapeLine& line() { return line_; }
    const std::string& error() const { return words_.error(); }
    /// Nothing after this line can be made sense of.
    bool hopeless() const { return hopeless_; }

    /// A recording's last line may be cut off anywhere, and is left out if it has no ending.
    void set_recording(bool recording) { line_.recorded = recording; }
    TapePosition position() const { return lines_.position(); }
    void seek(TapePosition position) { lines_.seek(position); }

private:
    bool read_verb(std::string_view text);

    Lines lines_;
    Words words_;
    TapeLine line_;
    bool hopeless_ = false;
};

/// What playing a tape must know ahead.
struct Survey {
    struct Target {
        std::string name;
        Time first_time{};
        int last_line = 0;
    };

    Problems problems;
    bool is_recording = false;
    bool has_frames = false;
    bool has_steps = false;
    Time length{};
    /// Those that lines move, in the order of their first. A recording's are left out.
    std::vector<Target> targets;
};

/// Reads a tape through. With an Input, the names of actions and contexts are checked too.
Survey survey(const Tape& tape, Input* input);

}  // namespace panbar::detail
