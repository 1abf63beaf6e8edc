#pragma once

#include <panbar/replay/tape.hpp>

#include <vector>

namespace panbar::detail {

/// A place in a tape, between two lines.
struct TapePosition {
    std::uint64_t offset = 0;
    int lines = 0;  ///< How many come before it.
};

/// Cuts a tape into lines, through a buffer of one size. Any of LF, CRLF and CR ends a line.
class Lines {
public:
    enum class Status { whole, unended, too_long, none };

    explicit Lines(const Tape& tape);

    Status next();
    /// Without its ending. It lasts until the next line is read.
    std::string_view text() const { return text_; }

    TapePosition position() const { return position_; }
    void seek(TapePosition position) { position_ = position; }

private:
    /// The bytes from the position on that are at hand; empty only at the end.
    std::string_view ahead();

    const Tape* tape_;
    TapePosition position_;
    std::vector<char> block_;
    std::uint64_t block_offset_ = 0;
    std::size_t block_size_ = 0;
    std::string text_;
};

}  // namespace panbar::detail
