#pragma once

#include <SDL3/SDL.h>

namespace panbar::sdl {

using Pad = SDL_Gamepad;
using PadButtonCode = SDL_GamepadButton;
using PadAxisCode = SDL_GamepadAxis;

inline constexpr SDL_InitFlags pad_subsystem = SDL_INIT_GAMEPAD;

inline auto& update_devices = SDL_UpdateJoysticks;
inline auto& close_pad = SDL_CloseGamepad;
inline auto& close_joystick = SDL_CloseJoystick;
inline auto& joystick_of = SDL_GetGamepadJoystick;
inline auto& pad_name = SDL_GetGamepadName;
inline auto& get_pad_button = SDL_GetGamepadButton;
inline auto& get_pad_axis = SDL_GetGamepadAxis;
inline auto& rumble = SDL_RumbleGamepad;
inline auto& sensor_rate = SDL_GetGamepadSensorDataRate;
inline auto& joystick_name = SDL_GetJoystickName;
inline auto& serial_of = SDL_GetJoystickSerial;
inline auto& count_buttons = SDL_GetNumJoystickButtons;
inline auto& count_axes = SDL_GetNumJoystickAxes;
inline auto& count_hats = SDL_GetNumJoystickHats;
inline auto& joystick_button = SDL_GetJoystickButton;
inline auto& joystick_axis = SDL_GetJoystickAxis;
inline auto& joystick_hat = SDL_GetJoystickHat;

using Coordinate = float;

}  // namespace panbar::sdl
