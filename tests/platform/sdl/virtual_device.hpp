#pragma once

#include <array>

#include "platform/sdl/sdl.hpp"

namespace panbar::test {

/// One of SDL's virtual pads or joysticks, plugged in for as long as this lives.
class VirtualDevice {
public:
    struct Model {
        const char* name = "Test pad";
        bool is_pad = true;
        int buttons = 15;
        int axes = 6;
        int hats = 0;
        Uint16 vendor = 0;
        Uint16 product = 0;
    };

    explicit VirtualDevice(const Model& model) {
        SDL_VirtualJoystickDesc description{};
        description.type =
            model.is_pad ? SDL_JOYSTICK_TYPE_GAMEPAD : SDL_JOYSTICK_TYPE_FLIGHT_STICK;
        description.name = model.name;
        description.nbuttons = static_cast<Uint16>(model.buttons);
        description.naxes = static_cast<Uint16>(model.axes);
        description.nhats = static_cast<Uint16>(model.hats);
        description.vendor_id = model.vendor;
        description.product_id = model.product;
        description.userdata = this;
#ifdef TEST_SDL3
        const std::array<SDL_VirtualJoystickSensorDesc, 2> sensors{
            {{SDL_SENSOR_GYRO, 250}, {SDL_SENSOR_ACCEL, 250}}};
        description.version = sizeof description;
        description.nsensors = sensors.size();
        description.sensors = sensors.data();
        description.Rumble = [](void* self, Uint16 low, Uint16 high) {
            static_cast<VirtualDevice*>(self)->motors = {low, high};
            return true;
        };
        joystick_ = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
#else
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.Rumble = [](void* self, Uint16 low, Uint16 high) {
            static_cast<VirtualDevice*>(self)->motors = {low, high};
            // sdl2-compat hands this to SDL3 as it is, where success is not 0.
            return is_sdl2_compat() ? 1 : 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
#endif
        require(joystick_ != nullptr, SDL_GetError());
    }
    VirtualDevice(const VirtualDevice&) = delete;
    VirtualDevice& operator=(const VirtualDevice&) = delete;
    ~VirtualDevice() {
#ifdef TEST_SDL3
        SDL_DetachVirtualJoystick(id());
#else
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == id()) SDL_JoystickDetachVirtual(index);
#endif
        SDL_CloseJoystick(joystick_);
    }

    SDL_JoystickID id() const { return SDL_GetJoystickID(joystick_); }
    SDL_Joystick* joystick() const { return joystick_; }

    void button(int number, bool down) const {
        SDL_SetJoystickVirtualButton(joystick_, number, static_cast<ButtonState>(down));
        SDL_UpdateJoysticks();
    }
    void axis(int number, Sint16 value) const {
        SDL_SetJoystickVirtualAxis(joystick_, number, value);
        SDL_UpdateJoysticks();
    }
    void hat(int number, Uint8 bits) const {
        SDL_SetJoystickVirtualHat(joystick_, number, bits);
        SDL_UpdateJoysticks();
    }

    /// SDL2's virtual devices have no sensors, so there this makes up the event.
    void sense(SDL_SensorType sensor, Vec3 value, Time time) const {
        const std::array data{static_cast<float>(value.x), static_cast<float>(value.y),
                              static_cast<float>(value.z)};
#ifdef TEST_SDL3
        SDL_SendJoystickVirtualSensorData(joystick_, sensor, static_cast<Uint64>(time.ns),
                                          data.data(), 3);
        SDL_UpdateJoysticks();
#else
        SDL_Event event{};
        event.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                         .timestamp = 0,
                         .which = id(),
                         .sensor = sensor,
                         .data = {data[0], data[1], data[2]},
                         .timestamp_us = static_cast<Uint64>(time.ns / 1000)};
        SDL_PushEvent(&event);
#endif
    }

    /// What it was last asked for.
    std::array<Uint16, 2> motors{};

private:
    SDL_Joystick* joystick_;
};

}  // namespace panbar::test
