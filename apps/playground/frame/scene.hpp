#pragma once

#include <panbar/input/input.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frame/canvas.hpp"

namespace panbar {
class Director;
class Editor;
class VirtualDevice;
}  // namespace panbar

namespace playground {

class Tour;

/// One entry of the bar of controls, such as `{"A D", "run"}`.
struct Hint {
    /// Each word is drawn as a key. Join the words of one key with `_`.
    std::string keys;
    std::string effect;
};

/// What a scene and an overlay have in common. In each frame the scene's Input is updated, and then
/// the scene and its overlay are, in that order. They are drawn in the same order.
class Layer {
public:
    Layer() = default;
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer() = default;

    /// `size` is the window's, in pixels.
    virtual void update(pb::Size size) = 0;
    /// The canvas starts in pixels and unclipped. The title covers the top 56 pixels at the left
    /// and right, and the controls the bottom 56, or 84 if they need two rows.
    virtual void draw(Canvas& canvas) = 0;
    virtual std::vector<Hint> hints() const = 0;
    /// While no layer moves, frames are made only for events and for `Input::next_due`.
    virtual bool moving() const = 0;
    /// Whether its last update changed its picture. If none did, moving the mouse draws nothing.
    virtual bool changed() const { return true; }
    /// Whether it needs Escape or a number key just now, which then does not quit or switch. Nor
    /// does a key that a handler took, or any key while text is captured.
    virtual bool uses(pb::Key /*key*/) const { return false; }
    /// Shows it off, with a few shots.
    virtual void tour(Tour& tour) = 0;
};

/// One page of the playground. It knows no window: it reads its own Input and draws on a canvas.
class Scene : public Layer {
public:
    virtual pb::Input& input() = 0;
    virtual pb::Director* director() { return nullptr; }
    virtual pb::VirtualDevice* device() { return nullptr; }
    /// Gives the tools the settings that are neither the Input's nor the director's.
    virtual void attach(pb::Editor& /*editor*/) {}
    bool moving() const override { return true; }
    /// The least time from one frame to the next.
    virtual pb::Time frame_time() const { return {}; }
};

struct SceneEntry {
    int number = 0;  ///< Its key.
    std::string_view title;
    std::unique_ptr<Scene> (*make)() = nullptr;
};

std::span<const SceneEntry> scenes();

/// Makes what lies over a scene. It gets events through handlers on the scene's Input, and is
/// destroyed before it.
using MakeOverlay = std::unique_ptr<Layer> (*)(Scene& scene, int number);

}  // namespace playground
