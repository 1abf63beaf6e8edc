#include <panbar/camera/conventions.hpp>

#include <panbar/base/fields.hpp>

#include <array>

namespace panbar {

void describe(Fields& fields, Conventions& conventions) {
    static constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
    static constexpr std::array<std::string_view, 2> hands{"right", "left"};
    static constexpr std::array<std::string_view, 2> directions{"down", "up"};
    static constexpr std::array<std::string_view, 2> ranges{"zero_to_one", "minus_one_to_one"};
    fields({.key = "up", .help = "The axis that is up in 3D."}, conventions.up, axes);
    fields({.key = "handedness", .help = "Cameras look along -z if right, and +z if left."},
           conventions.handedness, hands);
    fields({.key = "y_2d", .help = "Which way on screen a 2D world's y grows."}, conventions.y_2d,
           directions);
    fields({.key = "pixel_y", .help = "Which way on screen pixels are counted."},
           conventions.pixel_y, directions);
    fields({.key = "clip_y", .help = "Which way on screen clip space's y grows."},
           conventions.clip_y, directions);
    fields({.key = "depth", .help = "The range of depth in clip space."}, conventions.depth,
           ranges);
    fields({.key = "reversed_depth", .help = "Puts the near plane at the greatest depth."},
           conventions.reversed_depth);
    fields({.key = "infinite_depth", .help = "Leaves out the far plane of perspective lenses."},
           conventions.infinite_depth);
}

}  // namespace panbar
