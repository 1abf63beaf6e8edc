#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "input/evaluator.hpp"

namespace panbar::detail {

/// Who has which device: joining, and lost devices finding their players again.
class Party {
public:
    explicit Party(Situation& situation);

    bool joining() const { return state_.joining; }
    void set_joining(bool on);
    /// Whether a press could change anything.
    bool is_waiting() const { return state_.joining || !losses_.empty(); }
    /// A press that the actions have seen. Says whether it gave its device to a player.
    bool on_press(Slot slot);
    void on_plug(DeviceId device, const DeviceInfo& info);
    void on_unplug(DeviceId device);
    /// The game has chosen the player's devices, so they wait for no other.
    void forget(int player);

    Presence presence(int player) const;
    /// Those of the player's devices that are plugged in.
    DeviceSet present(int player) const {
        return situation_->devices.plugged_among(evaluator(player).own_devices());
    }
    /// Calls `visit(device)` for each of those, the likeliest to be in their hands first.
    template <class Visit>
    void for_each_present(int player, const Visit& visit) const {
        using enum DeviceKind;
        for (const DeviceKind kind : {pad, keyboard, mouse, touch, joystick})
            for (int number = 0; number < (kind == pad || kind == joystick ? max_pads : 1);
                 ++number)
                if (present(player).has(kind, number)) visit(DeviceId{kind, number});
    }
    /// With `moving`, the mouse's movement counts too, which depends on where frames end.
    DeviceId last_device(int player, bool moving) const;

    std::vector<PlayerNotice> notices;  ///< This frame's.

    static void transfer(auto& self, auto& io) {
        io.value(self.state_);
        io.list(self.losses_);
        io.list(self.notices);
    }
    void hash(Hasher& hasher) const;

private:
    /// Hashes of what a back end knew. A serial of 0 is unknown.
    struct Identity {
        std::uint32_t model = 0;
        std::uint32_t serial = 0;
    };
    struct Loss {
        int player = 0;
        DeviceId device{};
        Identity identity{};
        Time since{};
    };
    struct State {
        bool joining = false;

        /// Noted as each is plugged in, since its info may be the next device's before it leaves.
        std::array<Identity, max_pads + max_joysticks> identities{};
    };

    int players() const { return static_cast<int>(situation_->players.size()); }
    Evaluator& evaluator(int player) const { return *situation_->players[player]; }
    Identity& identity_of(DeviceId device);
    std::optional<DeviceId> last_used(int player, bool moving) const;
    /// What joins along with a device.
    DeviceSet kit_of(DeviceId device, std::uint8_t share) const;
    bool is_free(DeviceSet kit) const;
    bool joins(Slot slot) const;
    void include(int player, DeviceId device, bool included) const;
    void give_back(Loss loss, DeviceId device);
    void notify(NoticeType type, int player, DeviceId device);

    Situation* situation_;
    State state_;
    std::vector<Loss> losses_;  ///< The oldest first.
    std::vector<Control> buttons_;
};

}  // namespace panbar::detail
