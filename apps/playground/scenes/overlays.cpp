#include "frame/scene.hpp"

namespace playground {

std::vector<std::unique_ptr<Layer>> make_overlays(Scene& /*scene*/, int /*number*/) {
    std::vector<std::unique_ptr<Layer>> overlays;
    return overlays;
}

}  // namespace playground
