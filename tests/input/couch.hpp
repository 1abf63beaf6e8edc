#pragma once

#include <array>

#include "support/hands.hpp"

namespace panbar::test {

/// A back end that notes what is asked of its pads.
struct Pads : Backend {
    void set_rumble(int pad, double low, double high) override {
        motors.at(pad) = {low, high};
        ++requests;
    }
    void set_gyro(int pad, bool on) override {
        gyros.at(pad) = on;
        ++requests;
    }

    std::array<Motors, max_pads> motors{};
    std::array<bool, max_pads> gyros{};
    int requests = 0;
};

/// Hands, with pads that come and go. Each of these calls is a frame of 10 ms.
struct Couch : Hands {
    explicit Couch(const ActionMap& map, const InputSettings& settings = {})
        : Hands{map, settings} {
        input.set_backend(&pads);
    }
    Couch(const Couch&) = delete;
    Couch& operator=(const Couch&) = delete;
    ~Couch() { input.set_backend(nullptr); }

    void wait(double length = 10) { frame_at(to_milliseconds(input.now()) + length); }
    void send(Event event) {
        push(event, to_milliseconds(input.now()) + 1);
        wait();
    }
    void move(std::string_view control, double x, double y = 0) {
        send(event_for(control, {x, y}, {}));
    }
    void press(std::string_view control) {
        tap(to_milliseconds(input.now()) + 1, control, 1);
        wait();
    }
    void plug(int pad, const DeviceInfo& info = {.name = "Pad", .model = "0123"}) {
        input.set_device_info(DeviceKind::pad, pad, info);
        send(events::plug(DeviceKind::pad, pad, true));
    }
    void unplug(int pad) { send(events::plug(DeviceKind::pad, pad, false)); }

    Player player(int index) const { return input.player(index); }

    Pads pads;
};

}  // namespace panbar::test
