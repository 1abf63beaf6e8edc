#pragma once

#include "frame/scene.hpp"

// Each scene has a folder here and a namespace of the same name, since they are built as one unit.

namespace playground {

std::unique_ptr<Scene> make_platformer();
std::unique_ptr<Scene> make_timeline();
std::unique_ptr<Scene> make_model_viewer();
std::unique_ptr<Scene> make_fly_through();
std::unique_ptr<Scene> make_controls_menu();
std::unique_ptr<Scene> make_cockpit();
std::unique_ptr<Scene> make_third_person();
std::unique_ptr<Scene> make_coop();
std::unique_ptr<Scene> make_replay();

}  // namespace playground
