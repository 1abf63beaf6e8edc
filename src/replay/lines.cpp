#include "replay/lines.hpp"

#include <limits>

namespace panbar::detail {

Lines::Lines(const Tape& tape) : tape_{&tape}, block_(16'384) { text_.reserve(256); }

std::string_view Lines::ahead() {
    if (position_.offset < block_offset_ || position_.offset >= block_offset_ + block_size_) {
        block_offset_ = position_.offset;
        block_size_ = tape_->read ? tape_->read(block_offset_, block_) : 0;
    }
    return std::string_view{block_.data(), block_size_}.substr(
        static_cast<std::size_t>(position_.offset - block_offset_));
}

Lines::Status Lines::next() {
    text_.clear();
    if (ahead().empty()) return Status::none;
    if (position_.lines < std::numeric_limits<int>::max()) ++position_.lines;
    for (std::string_view bytes = ahead(); !bytes.empty(); bytes = ahead()) {
        std::size_t length = 0;
        while (length < bytes.size() && bytes[length] != '\n' && bytes[length] != '\r') ++length;
        text_.append(bytes.substr(0, length));
        position_.offset += length;
        if (text_.size() > Tape::max_line_bytes) return Status::too_long;
        if (length == bytes.size()) continue;
        const bool may_be_crlf = bytes[length] == '\r';
        ++position_.offset;
        if (may_be_crlf && ahead().starts_with('\n')) ++position_.offset;
        return Status::whole;
    }
    return Status::unended;
}

}  // namespace panbar::detail
