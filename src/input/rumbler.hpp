#pragma once

#include <panbar/base/hash.hpp>
#include <panbar/input/rumble.hpp>

#include <vector>

namespace panbar::detail {

/// The effects that are playing, and their mix.
class Rumbler {
public:
    explicit Rumbler(int players) {
        effects_.reserve(static_cast<std::size_t>(players) * max_rumbles);
    }

    void play(int player, const Rumble& effect, Time now);
    /// Channel 0 stands for all.
    void stop(int player, int channel);
    void pause();
    void clear() { effects_.clear(); }
    /// The device has had a frame of each effect.
    void age();
    Time due() const;
    void expire(Time now);

    bool empty() const { return effects_.empty(); }
    /// When the mix next changes of itself: `now` while an effect rises or falls.
    Time next_bend(Time now) const;
    Motors mix(int player, Time now) const;

    static void transfer(auto& self, auto& io) { io.list(self.effects_); }
    void hash(Hasher& hasher) const;

private:
    struct Effect {
        int player = 0;
        Rumble shape{};
        Time start{};
        /// It began in this frame, perhaps in a step that is already longer ago than it lasts.
        bool fresh = true;

        Time end() const { return start + shape.length; }
    };

    std::vector<Effect> effects_;
};

}  // namespace panbar::detail
