#pragma once

#include <panbar/director/stage.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <vector>

namespace panbar::detail {

/// One camera's stages, and the memory that holds their states after each of the last two steps.
class Chain {
public:
    struct alignas(16) Cell {
        std::array<std::byte, 16> bytes;
    };
    struct Link {
        std::shared_ptr<const Stage> stage;
        std::size_t offset = 0;
        Phase phase = Phase::body;
        /// It has not been stepped yet.
        bool is_new = true;
    };

    Chain() = default;
    Chain(Chain&&) = default;
    Chain& operator=(Chain&&) = default;

    /// A stage takes over the state of an earlier one of its kind. False if the memory has changed
    /// shape.
    bool replace(const std::vector<std::shared_ptr<const Stage>>& stages);

    std::vector<Link>& links() { return links_; }
    const std::vector<Link>& links() const { return links_; }
    /// The first that a stage has.
    TargetId target() const { return target_; }

    void* after(const Link& link) { return &cells_[link.offset]; }
    const void* after(const Link& link) const { return &cells_[link.offset]; }
    /// Only if it `changes_frames`.
    const void* before(const Link& link) const { return &cells_[half_ + link.offset]; }
    bool changes_frames() const { return changes_frames_; }
    /// Makes the states before the same as those after, if a frame will read them.
    void remember() {
        if (changes_frames_) std::copy_n(cells_.data(), half_, cells_.data() + half_);
    }

    void hash(Hasher& hasher) const {
        for (const Link& link : links_) link.stage->hash_with(hasher, after(link));
    }

    std::span<Cell> cells() const { return cells_; }
    /// Keeps the states at the end of `pool` from now on, which must have the capacity for them.
    void move_into(std::vector<Cell>& pool);

private:
    std::vector<Link> links_;
    std::span<Cell> cells_;  ///< In `own_`, or in a pool.
    std::vector<Cell> own_;
    std::size_t half_ = 0;
    TargetId target_{};
    bool changes_frames_ = false;
};

}  // namespace panbar::detail
