#pragma once

#include <panbar/input/actions.hpp>

#include <optional>
#include <string>

namespace panbar {

class ActionMap;

/// Tells a click from a drag, so that one button can both pick and steer a camera. A click is a
/// press and a release of the left button, however slow, between which the pointer stays put; or a
/// finger's tap.
class Clicks {
public:
    /// How far the pointer may stray during a click, in framebuffer pixels.
    static constexpr double slop = 6;

    /// Adds actions whose names start with `name`, or uses those that are there, as a camera's
    /// control does. With no context they are always on.
    explicit Clicks(ActionMap& map, const std::string& name = "click",
                    const std::string& context = {});

    /// Call it once with each frame's actions. Gives the place of the frame's last click, in
    /// framebuffer pixels from the top left.
    std::optional<Vec2> update(const Actions& actions);

private:
    ActionId pointer_;
    ActionId press_;
    ActionId release_;
    ActionId finger_;
    ActionId tap_;
    Vec2 pointer_at_{};
    Vec2 finger_at_{};
    /// Where the button went down, until the pointer strays from there.
    std::optional<Vec2> pressed_at_{};
};

}  // namespace panbar
