#include <panbar/base/snapshot.hpp>

#include <memory>

#include "director_workload.hpp"
#include "harness.hpp"
#include "input_workload.hpp"

namespace panbar::bench {
namespace {

/// `input/typical` and `director/typical`, a hundred frames into their runs.
struct Rollback {
    Rollback() {
        for (int frame = 0; frame < 100; ++frame) {
            play_frame(hands, input, frame);
            cameras.play_frame();
        }
    }

    InputWorkload hands{typical_input};
    Input input{hands.map()};
    DirectorWorkload cameras;
    Snapshot saved_input;
    Snapshot saved_cameras;
};

Work prepare_rollback() {
    return [run = std::make_shared<Rollback>()](std::int64_t count) {
        for (std::int64_t i = 0; i < count; ++i) {
            run->input.save(run->saved_input);
            run->cameras.director.save(run->saved_cameras);
            require(run->input.restore(run->saved_input) &&
                        run->cameras.director.restore(run->saved_cameras),
                    "a snapshot was refused");
        }
    };
}

const Row rollback{{.name = "replay/rollback", .target = 5000, .prepare = prepare_rollback}};

}  // namespace
}  // namespace panbar::bench
