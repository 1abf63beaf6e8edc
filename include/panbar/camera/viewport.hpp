#pragma once

#include <panbar/base/id.hpp>
#include <panbar/camera/view.hpp>

#include <cstdint>
#include <vector>

namespace panbar {

class Snapshot;
struct Output;

using ViewportCameraId = Id<struct ViewportCameraKind>;

/// A part of the window, the cameras that may draw to it, and the rules for which one does: the
/// camera last made current, or else the first to enter, and any 3D camera before every 2D one.
class Viewport {
public:
    explicit Viewport(const Conventions& conventions = {}) : conventions_{conventions} {}

    /// Call it with the framebuffer's size, in pixels: the view's aspect and size follow.
    void resize(Size framebuffer) { state_.framebuffer = framebuffer; }
    /// The part of the framebuffer to cover, from 0 to 1: `{0.5, 0, 0.5, 1}` is its right half.
    void set_region(Rect region);
    /// That part in whole pixels. Regions that meet leave no gap and do not overlap.
    Rect area() const;

    /// A camera is 2D while its lens is.
    ViewportCameraId add(const Pose& pose, const Lens& lens);
    void remove(ViewportCameraId camera);
    /// Call it when the camera has moved: `viewport.set(id, fly.pose(), fly.lens())`.
    void set(ViewportCameraId camera, const Pose& pose, const Lens& lens);

    /// Names the director's output that the camera shows, in place of the main one.
    void set_output(ViewportCameraId camera, Id<Output> output);
    /// That of the camera that draws; no id if there is none.
    Id<Output> output() const;

    void make_current(ViewportCameraId camera);
    /// If this camera draws, another of its kind takes over; if it is alone, it goes on drawing.
    void clear_current(ViewportCameraId camera);

    /// The camera that draws; no id if there are none.
    ViewportCameraId current() const;
    /// What it sees. With no camera, a 2D view of the origin at zoom 1.
    View view() const;

    void save(Snapshot& snapshot) const;
    /// Refused after cameras were added or removed.
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher) const;

private:
    struct Entry {
        ViewportCameraId id;
        Pose pose;
        Lens lens;
        std::uint64_t claim = 0;  ///< The later it was made current, the greater; 0 if it is not.
        Id<Output> output{0, 0};
    };
    struct State {
        Size framebuffer{};
        Rect region{0, 0, 1, 1};
        std::uint64_t claims = 0;
    };

    Entry* find(ViewportCameraId camera);
    const Entry* first_choice(ViewportCameraId leaving_out = {},
                              const Entry* of_its_kind = nullptr) const;

    Conventions conventions_;
    std::vector<Entry> cameras_;  ///< In the order in which they entered.
    State state_;
    std::uint32_t changes_ = 0;
};

}  // namespace panbar
