#include <panbar/replay/playback.hpp>

#include <algorithm>

#include "replay/checkpoints.hpp"
#include "replay/performer.hpp"

namespace panbar {

/// A performer, and the checkpoints from which it can start again.
class Playback::Deck {
public:
    using Progress = detail::Performer::Progress;

    Deck(const Parts& parts, Tape tape, PlaybackSettings settings)
        : parts_{parts},
          most_{settings.events_only || settings.checkpoints <= 0
                    ? 0
                    : static_cast<std::size_t>(std::max(settings.checkpoints, 2))},
          performer_{parts, std::move(tape), std::move(settings)} {
        if (!performer_.failed()) keep();
    }

    const detail::Performer& performer() const { return performer_; }

    bool next_frame() {
        if (!performer_.next_frame()) return false;
        keep();
        return true;
    }

    /// Goes to the first frame that `reached` holds for. `passed` says that this is behind.
    template <class Reached>
    bool seek(Reached reached, bool passed) {
        // A frame is always played last, so that the parts show it.
        const auto end = stops_.begin() + static_cast<std::ptrdiff_t>(kept_);
        const auto late = std::find_if(
            stops_.begin(), end, [&](const Stop& stop) { return reached(stop.bookmark.progress); });
        const Stop* stop = late == stops_.begin() ? nullptr : &*(late - 1);
        if (passed && (!stop || !go_to(*stop))) return false;
        if (!passed && stop && stop->bookmark.progress.frames > performer_.progress().frames)
            go_to(*stop);
        while (!reached(performer_.progress()) && next_frame()) {
        }
        return !performer_.failed();
    }

private:
    struct Stop {
        detail::Checkpoint parts;
        detail::Performer::Bookmark bookmark;
    };

    bool go_to(const Stop& stop) {
        if (performer_.take_settings_change()) settings_.reset();
        if (!stop.parts.restore(parts_, settings_.get())) return false;
        settings_ = stop.parts.settings();
        performer_.go_to(stop.bookmark);
        return true;
    }

    // When there is no room, every other one goes and gives its memory to those to come.
    void keep() {
        const auto is_due = [&] {
            return performer_.progress().frames == interval_ * static_cast<std::int64_t>(kept_);
        };
        if (most_ == 0 || !is_due()) return;
        if (kept_ == most_) {
            kept_ = (kept_ + 1) / 2;
            for (std::size_t i = 1; i < kept_; ++i) std::swap(stops_[i], stops_[2 * i]);
            interval_ *= 2;
            if (!is_due()) return;
        }
        if (performer_.take_settings_change() || !settings_)
            settings_ = detail::copy_settings(parts_);
        if (kept_ == stops_.size()) stops_.emplace_back();
        stops_[kept_].parts.save(parts_, settings_);
        performer_.mark(stops_[kept_++].bookmark);
    }

    Parts parts_;
    std::size_t most_;
    detail::Performer performer_;
    std::vector<Stop> stops_;  ///< The first `kept_` are `interval_` frames apart.
    std::size_t kept_ = 0;
    std::int64_t interval_ = 16;
    std::shared_ptr<const detail::RunSettings> settings_;  ///< Null if they may have changed.
};

Playback::Playback(const Parts& parts, Tape tape, PlaybackSettings settings)
    : deck_{std::make_unique<Deck>(parts, std::move(tape), std::move(settings))} {}
Playback::~Playback() = default;

bool Playback::next_frame() { return deck_->next_frame(); }

bool Playback::seek(Time time) {
    return deck_->seek(
        [&](const Deck::Progress& at) { return at.frames > 0 && at.frame_time >= time; },
        frames() > 0 && time < now());
}

bool Playback::seek_frame(std::int64_t frame) {
    frame = std::max<std::int64_t>(frame, 1);
    return deck_->seek([&](const Deck::Progress& at) { return at.frames >= frame; },
                       frame < frames());
}

Time Playback::now() const { return deck_->performer().progress().frame_time; }
std::int64_t Playback::frames() const { return deck_->performer().progress().frames; }
Time Playback::length() const { return deck_->performer().tape_survey().length; }
bool Playback::is_recording() const { return deck_->performer().tape_survey().is_recording; }
const Problems& Playback::problems() const { return deck_->performer().problems(); }

}  // namespace panbar
