#include "director/chain.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace panbar::detail {

bool Chain::replace(const std::vector<std::shared_ptr<const Stage>>& stages) {
    Chain old = std::exchange(*this, {});
    for (const auto& stage : stages) {
        links_.push_back({stage, half_, stage->phase()});
        half_ += (stage->state_kind().size + sizeof(Cell) - 1) / sizeof(Cell);
        if (!target_) target_ = stage->target();
        changes_frames_ = changes_frames_ || stage->changes_frames();
    }
    own_.resize(changes_frames_ ? 2 * half_ : half_);
    cells_ = own_;

    bool same_shape = links_.size() == old.links_.size() && cells_.size() == old.cells_.size();
    for (Link& link : links_) {
        const Stage::StateKind& kind = link.stage->state_kind();
        const auto forerunner = std::find_if(
            old.links_.begin(), old.links_.end(),
            [&](auto& other) { return other.stage && &other.stage->state_kind() == &kind; });
        if (forerunner == old.links_.end()) {
            kind.create(&cells_[link.offset]);
            if (changes_frames_) kind.create(&cells_[half_ + link.offset]);
            same_shape = false;
            continue;
        }
        std::memcpy(&cells_[link.offset], old.after(*forerunner), kind.size);
        if (changes_frames_)
            std::memcpy(&cells_[half_ + link.offset],
                        old.changes_frames_ ? old.before(*forerunner) : old.after(*forerunner),
                        kind.size);
        same_shape = same_shape && link.offset == forerunner->offset;
        link.is_new = forerunner->is_new;
        forerunner->stage.reset();
    }
    return same_shape;
}

void Chain::move_into(std::vector<Cell>& pool) {
    pool.insert(pool.end(), cells_.begin(), cells_.end());
    cells_ = std::span{pool}.last(cells_.size());
    own_ = std::vector<Cell>{};
}

}  // namespace panbar::detail
