#pragma once

#include <panbar/editor/gizmos.hpp>

#include <optional>
#include <vector>

namespace panbar {

/// The mouse among gizmos: a click on a line selects its camera or zone, and a drag of a handle is
/// one undo step. Numbers change in round amounts of about a pixel or less.
///
/// A drag goes by the view at its start, so a camera that the drag moves does not feed back into
/// it.
class Dragger {
public:
    explicit Dragger(Editor& editor) : editor_{&editor} {}

    /// Gives whether the press was on anything.
    bool press(const Gizmos& gizmos, Vec2 pixel);
    /// A place that the settings refuse, as for a polygon that would cross itself, changes nothing.
    Problems move(Vec2 pixel);
    void release();
    /// Puts back what the drag changed.
    void cancel();

    /// What is being dragged, as it was at the press; or null.
    const Handle* held() const { return grip_ && editor_->dragging() ? &grip_->handle : nullptr; }

private:
    struct Grip {
        Subject subject;
        Handle handle;
        View view;
        Vec2 pixel;
        std::vector<double> numbers;
    };

    Editor* editor_;
    std::optional<Grip> grip_;
};

}  // namespace panbar
