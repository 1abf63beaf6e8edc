#include <iostream>

#include "frame/tour.hpp"
#include "tools/tools.hpp"
#include "window/run.hpp"

namespace playground {

void run_tour(const std::string& folder, std::optional<int> scene, bool film) {
    const auto play = [&](int number) {
        Tour tour{number, folder, film, make_tools};
        tour.play();
        for (const std::filesystem::path& shot : tour.shots()) std::cout << shot.string() << '\n';
    };
    if (scene) play(*scene);
    for (const SceneEntry& entry : scenes())
        if (!scene && entry.make) play(entry.number);
    std::cout << "The tour's pictures are in " << std::filesystem::absolute(folder).string()
              << '\n';
}

}  // namespace playground
