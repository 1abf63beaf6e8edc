#pragma once

#include "set.hpp"
#include "support/random.hpp"

namespace panbar::test {

/// A game on a Set, with fixed steps, a UI, a collision world, and calls made in steps, in handlers
/// and between frames. What it does follows from its input alone.
struct Game : Set {
    Game();

    /// Pushes what a pair of hands might do in a frame of uneven length, and gives its end.
    Time fidget(Random& random);
    /// The frame, after the update.
    void run();
    void frame(Random& random) {
        input.update(fidget(random));
        run();
    }

    FixedStep physics{input, milliseconds(4)};
    Vec2 body{};
};

}  // namespace panbar::test
