#pragma once

#include <panbar/director/director.hpp>

#include <cstdint>
#include <vector>

namespace panbar::bench {

/// 8 following cameras, 4 targets that circle through 16 zones, and a blend and a shake that never
/// end; all times `scale`, on one output.
class DirectorWorkload {
public:
    explicit DirectorWorkload(int scale = 1);

    /// Moves every target, then makes one step of 1/60 s and one frame.
    void play_frame();

    Director director;

private:
    Clock clock_;
    std::size_t frame_ = 0;
    std::vector<TargetId> targets_;
    std::vector<Vec3> lap_;
};

}  // namespace panbar::bench
