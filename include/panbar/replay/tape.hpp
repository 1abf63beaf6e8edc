#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/base/time.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

// A tape is a run as text: see docs/tapes.md. Nothing here touches a disk; <panbar/files/tapes.hpp>
// does.

namespace panbar {

struct InputSettings;

/// A tape to read. It is read in pieces, more than once, and is never held whole.
struct Tape {
    /// The number on a recording's `format` line. A higher one is refused.
    static constexpr int format = 1;
    static constexpr std::size_t max_line_bytes = std::size_t{4} << 20U;
    static constexpr std::size_t max_text_bytes = 32'768;  ///< In one `text` or `compose` line.
    static constexpr std::size_t max_targets = 4'096;
    /// How many more targets, cameras, zones and outputs than at first it may leave in a director.
    static constexpr std::size_t max_added = 16'384;

    static constexpr Time max_time = seconds(1e9);
    /// The longest tape for which playback makes the frames or the steps itself.
    static constexpr Time max_written_time = seconds(24 * 3600);

    /// For naming problems.
    std::string name{};
    /// Copies bytes from `offset` on, and says how many. 0 is the end.
    std::function<std::size_t(std::uint64_t offset, std::span<char> into)> read{};
};

Tape tape_from_text(std::string text, std::string_view name = {});

/// All that is wrong with a tape in itself. Whether its names exist shows when it is played.
Problems check_tape(const Tape& tape);

/// The settings for an Input that is to play this tape: `key:Primary` is the key that it was where
/// the tape was recorded.
InputSettings settings_for(const Tape& tape, InputSettings settings);

/// Takes a recording's text, in whole lines, and says whether it could keep it.
using TapeSink = std::function<bool(std::string_view lines)>;

}  // namespace panbar
