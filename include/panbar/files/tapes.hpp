#pragma once

#include <panbar/replay/tape.hpp>

#include <optional>

// Tapes on disk. Paths are UTF-8.

namespace panbar {

/// Opens a tape, which is then read from the file as it plays. A pipe, which cannot be read twice,
/// is read whole, up to 64 MiB.
std::optional<Tape> open_tape(std::string_view path, Problems& problems);

/// Makes or empties a file for a Recorder to write to. Each piece goes to the system at once, so it
/// outlives a crash of the game. Empty if the file cannot be made.
TapeSink create_tape(std::string_view path, Problems& problems);

}  // namespace panbar
