#pragma once

#include <optional>
#include <string>

namespace playground {

/// Plays in a window until the player quits. Gives false at once if there is no display.
bool run_in_window(int first_scene);

/// Plays one scene's script or those of all, and lists the pictures on standard output.
void run_tour(const std::string& folder, std::optional<int> scene, bool film);

}  // namespace playground
