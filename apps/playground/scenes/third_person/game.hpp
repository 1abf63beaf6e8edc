#pragma once

#include <panbar/controls/player_view.hpp>
#include <panbar/input/presets.hpp>

#include "scenes/third_person/yard.hpp"

namespace playground::third_person {

/// Where the last shot landed, and when in game seconds.
struct Gunshot {
    pb::Vec3 to{};
    double time = -100;
};

struct Barrel {
    pb::Vec3 foot{};
    double blown_at = -100;

    bool stands(double now) const { return now - blown_at > 5; }
};

/// A walker with a gun, moved in steps of 1 ms, and the cameras that show it.
class Game {
    // These come first, since the input is made from them.
    pb::ActionMap map_;
    pb::ActionId move_ = map_.add(pb::wasd_and_left_stick("move"));
    pb::ActionId look_ = map_.add(pb::mouse_and_right_stick("look"));
    pb::ActionId jump_ = map_.add({.name = "jump", .bindings = {"key:Space", "pad:A"}});
    pb::ActionId sprint_ = map_.add({.name = "sprint", .bindings = {"key:Shift", "pad:LS"}});
    pb::ActionId fire_ =
        map_.add({.name = "fire", .bindings = {"mouse:Left", "axis:RightTrigger+"}});
    pb::ActionId orbit_ =
        map_.add({.name = "orbit", .bindings = {"mouse:Right", "axis:LeftTrigger+"}});
    pb::ActionId perspective_ =
        map_.add({.name = "perspective", .bindings = {"key:V", "key:F5", "pad:RS"}});
    pb::ActionId ride_ = map_.add({.name = "rail", .bindings = {"key:C", "pad:Y"}});
    pb::ActionId free_mouse_ = map_.add({.name = "free_mouse", .bindings = {"key:Escape"}});

public:
    Game();
    void update(pb::Size size);

    /// The game time that the last frame shows.
    double now() const { return now_; }
    /// What the player looks through: a viewpoint, `Orbit` or `Rail`.
    std::string_view camera_name() const;
    /// The body's angles in the last frame.
    pb::Angles facing() const { return facing_; }

    pb::Input input{map_};
    pb::Director director;
    pb::TargetId hero = director.add_target("hero");
    pb::PlayerView view;
    Walker walker{{0, 0, 6}};
    /// How far it has walked, which swings its legs.
    double stride = 0;
    Gunshot shot;
    std::array<Barrel, 3> barrels{{{{0, 0, -9}}, {{2.4, 0, -1.8}}, {{-7, 0, 3}}}};

private:
    void step(const pb::Step& step);
    void look(const pb::Step& step);
    void fire(double now);
    void direct(const pb::Step& step);

    pb::FixedStep physics_{input, pb::milliseconds(1)};
    pb::CameraId orbit_camera_;
    pb::CameraId rail_camera_;
    bool riding_ = false;
    /// The orbit's look, while it is held.
    std::optional<pb::Angles> orbiting_;
    /// The pitch that shots have yet to add, and what they have added that is yet to settle.
    double kick_ = 0;
    double climb_ = 0;
    double now_ = 0;
    pb::Angles facing_;
};

/// Where the gun's muzzle is on a body that stands at `foot`.
pb::Pose muzzle_of(pb::Vec3 foot, pb::Angles facing);

}  // namespace playground::third_person
