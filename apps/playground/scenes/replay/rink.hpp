#pragma once

#include <panbar/director/director.hpp>
#include <panbar/input/steps.hpp>
#include <panbar/replay/parts.hpp>

#include "frame/canvas.hpp"

namespace playground::replay {

inline constexpr Color ice_color = rgb(0x1E2A5E);

/// A small game: a puck that slides round a rink, with a camera that follows it, shakes at the
/// walls and closes in on the centre. All that it draws comes from its Input and its director, so
/// a rink that a tape is played through looks just like the one that was recorded.
class Rink {
public:
    Rink();

    pb::Parts parts() { return {&input_, &director_}; }
    pb::Input& input() { return input_; }
    /// Whether the last frame had a dash.
    bool dashed() const { return input_.frame().pressed(dash_); }

    /// Runs the game up to a time. A tape stands in for this.
    void play(pb::Time now, pb::Size size);
    const pb::View& view() const { return director_.view(); }
    pb::Vec2 puck() const { return pb::xy(director_.position(puck_)); }
    /// In the space of the view.
    void draw_puck(Canvas& canvas) const;

private:
    void advance(const pb::Step& step);

    pb::ActionMap map_;
    pb::ActionId move_;
    pb::ActionId dash_;
    pb::Input input_;
    pb::FixedStep physics_{input_, pb::milliseconds(4)};
    pb::Director director_;
    pb::TargetId puck_ = director_.add_target("puck");
    pb::Vec2 place_{-9, 0};
    pb::Vec2 velocity_;
};

/// The stands, the boards and the markings, in the space of a rink's view.
void draw_ice(Canvas& canvas);

}  // namespace playground::replay
