#pragma once

#include <panbar/input/steps.hpp>

#include "frame/canvas.hpp"
#include "scenes/controls_menu/menu.hpp"

namespace playground::controls_menu {

/// The game that the menu is for: a walker and a car, on which each change can be tried at once.
class Yard {
public:
    /// Adds its actions, in two groups that share some keys.
    explicit Yard(pb::ActionMap& map);

    void step(const pb::Step& step);
    bool moving() const;
    void draw(Canvas& canvas, const Menu& menu) const;

    /// It is locked, and opens and closes the menu.
    pb::ActionId pause() const { return pause_; }
    /// The light on the page that is on while the walker's jump is held.
    static pb::Vec2 jump_lamp();

private:
    void draw_lawn(Canvas& canvas) const;
    void draw_road(Canvas& canvas) const;

    pb::ActionId move_;
    pb::ActionId jump_;
    pb::ActionId crouch_;
    pb::ActionId fire_;
    pb::ActionId pause_;
    pb::ActionId accelerate_;
    pb::ActionId brake_;
    pb::ActionId horn_;

    pb::Vec2 place_{};  ///< From -1 to 1 across the lawn.
    pb::Vec2 facing_{1, 0};
    double height_ = 0;
    double climb_ = 0;
    double shot_ = 0;  ///< Falls from 1 while a spark flies.
    double speed_ = 0;
    double distance_ = 0;
    bool walking_ = false;
    bool crouching_ = false;
    bool braking_ = false;
    bool honking_ = false;
};

}  // namespace playground::controls_menu
