#pragma once

#include <SDL.h>

namespace panbar::sdl {

using Pad = SDL_GameController;
using PadButtonCode = SDL_GameControllerButton;
using PadAxisCode = SDL_GameControllerAxis;

inline constexpr Uint32 pad_subsystem = SDL_INIT_GAMECONTROLLER;

inline auto& update_devices = SDL_JoystickUpdate;
inline auto& close_pad = SDL_GameControllerClose;
inline auto& close_joystick = SDL_JoystickClose;
inline auto& joystick_of = SDL_GameControllerGetJoystick;
inline auto& pad_name = SDL_GameControllerName;
inline auto& get_pad_button = SDL_GameControllerGetButton;
inline auto& get_pad_axis = SDL_GameControllerGetAxis;
inline auto& rumble = SDL_GameControllerRumble;
inline auto& sensor_rate = SDL_GameControllerGetSensorDataRate;
inline auto& joystick_name = SDL_JoystickName;
inline auto& serial_of = SDL_JoystickGetSerial;
inline auto& count_buttons = SDL_JoystickNumButtons;
inline auto& count_axes = SDL_JoystickNumAxes;
inline auto& count_hats = SDL_JoystickNumHats;
inline auto& joystick_button = SDL_JoystickGetButton;
inline auto& joystick_axis = SDL_JoystickGetAxis;
inline auto& joystick_hat = SDL_JoystickGetHat;

using Coordinate = int;

}  // namespace panbar::sdl
