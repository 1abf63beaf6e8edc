#pragma once

#include <panbar/base/time.hpp>

#include <memory>

namespace panbar {

class Fields;
class Stage;

/// Keeps a 3D camera out of walls, and its subject in sight, by pulling the eye in along the line
/// between them. It asks the function given to `Director::set_cast`, which should answer 0 for a
/// sphere that starts in something.
struct Collision {
    /// Of the sphere round the eye, in world units. It should hold the near plane, and fit in the
    /// player.
    double radius = 0.2;
    /// How fast the eye eases back out, per second. 0 is at once. It always pulls in at once.
    double damping = 4;
    /// How long a thin thing that does not touch the eye may hide the subject, in game time.
    Time grace = milliseconds(100);
    /// The deepest thing that counts as thin, in world units along the line of sight.
    double thin = 1;
};

void describe(Fields& fields, Collision& collision);
std::shared_ptr<const Stage> make_stage(const Collision& collision);

}  // namespace panbar
