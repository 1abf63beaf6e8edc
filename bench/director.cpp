#include "director_workload.hpp"
#include "harness.hpp"

#include <memory>

namespace panbar::bench {
namespace {

template <int Scale>
Work prepare_director() {
    return [workload = std::make_shared<DirectorWorkload>(Scale)](std::int64_t count) {
        for (std::int64_t i = 0; i < count; ++i) workload->play_frame();
    };
}

const Row typical_director{
    {.name = "director/typical", .target = 6000, .prepare = prepare_director<1>}};
const Row large_director{{.name = "director/large",
                          .target = 110,
                          .relative_to = "director/typical",
                          .count = 256,
                          .prepare = prepare_director<100>}};

}  // namespace
}  // namespace panbar::bench
