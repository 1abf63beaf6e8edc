#pragma once

#include <panbar/input/action_map.hpp>

#include <array>
#include <string_view>

namespace panbar {

/// A vector on W, A, S, D and the left stick.
Action wasd_and_left_stick(std::string_view name);
/// A look on the mouse and the right stick.
Action mouse_and_right_stick(std::string_view name);

/// The usual actions of a first-person game. Each is named as its field; the hotbar's are
/// `hotbar1` to `hotbar9`.
struct FirstPersonActions {
    ActionId move;
    ActionId look;
    ActionId jump;
    ActionId sprint;
    ActionId crouch;
    ActionId inventory;
    ActionId perspective;
    ActionId fire;
    ActionId aim;
    std::array<ActionId, 9> hotbar;
};

FirstPersonActions add_first_person(ActionMap& map);

}  // namespace panbar
