#include "scenes/scenes.hpp"

#include <array>

namespace playground {

std::span<const SceneEntry> scenes() {
    static constexpr std::array table{
        SceneEntry{1, "Platformer", make_platformer},

        SceneEntry{2, "Timeline", make_timeline},

        SceneEntry{3, "Model viewer", make_model_viewer},

        SceneEntry{4, "Fly-through", make_fly_through},

        SceneEntry{5, "Controls menu", make_controls_menu},

        SceneEntry{6, "Cockpit", make_cockpit},

        SceneEntry{7, "Third person", make_third_person},

        SceneEntry{8, "Co-op", make_coop},

        SceneEntry{9, "Replay", make_replay},
    };
    return table;
}

}  // namespace playground
