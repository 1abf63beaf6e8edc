#pragma once

#include "platform/roster.hpp"
#include "platform/sdl/api.hpp"

namespace panbar::sdl {

/// Opens SDL's pads and joysticks and translates their events. A device is one or the other: SDL
/// sends a pad's events in both forms, and the joystick's are dropped.
class OpenDevices {
public:
    OpenDevices(Input& input, bool wanted);
    OpenDevices(const OpenDevices&) = delete;
    OpenDevices& operator=(const OpenDevices&) = delete;
    ~OpenDevices();

    bool running() const { return started_ && SDL_WasInit(pad_subsystem) != 0; }

    void add(SDL_JoystickID id, Time time);
    /// Adds those that are attached, and makes a pad of each joystick that now has a mapping.
    void add_all(Time time);
    void remove(SDL_JoystickID id, Time time);
    /// Pushes the position of every control. SDL reports only changes.
    void push_state(Time time) const;

    /// The number of the device that a report is about, unless the report is to be dropped.
    std::optional<int> number_of(const Report& report) const;
    /// For a report of a button or an axis.
    Event translate(const Report& report, int number) const;

    /// For a report of a gyro, which moves the pad's clock on.
    Event gyro_sample(const Report& report, int number);

    std::optional<std::int64_t> id_of(DeviceKind kind, int number) const;
    /// Null if there is none.
    Pad* pad(int number) const;
    SDL_Joystick* joystick(const Report& report) const;

private:
    void push(Event event, Time time) const;
    void push_pad(int number, Time time) const;
    void push_joystick(int number, Time time) const;

    Input& input_;
    bool started_;
    /// A device was left out for want of a number.
    bool crowded_ = false;
    platform::Roster pad_roster_;
    platform::Roster joystick_roster_;
    std::array<Pad*, platform::Roster::size> pads_{};
    std::array<Time, platform::Roster::size> sampled_at_{};  ///< On each pad's own clock.
    std::array<SDL_Joystick*, platform::Roster::size> joysticks_{};
};

}  // namespace panbar::sdl
