#include <panbar/base/text.hpp>
#include <panbar/input/prompts.hpp>

#include <algorithm>

#include "input/characters.hpp"
#include "input/core.hpp"
#include "input/phrases.hpp"

namespace panbar {
namespace {

/// Finds a player's bindings on one device.
class PromptFinder {
public:
    PromptFinder(const Player& player, const detail::DeviceState& devices, DeviceId device)
        : player_{player}, devices_{&devices}, all_{player.own_devices()} {
        const bool at_desk =
            device.kind == DeviceKind::keyboard || device.kind == DeviceKind::mouse;
        if (at_desk) {
            here_ = {.keyboard = all_.keyboard, .mouse = all_.mouse, .share = all_.share};
            return;
        }
        // A pad that is lost is theirs no longer, but is what they will pick up again.
        here_.set(device.kind, device.number, true);
        all_.set(device.kind, device.number, true);
    }

    std::vector<Binding> find(Bindable target) const {
        if (const Binding own = first(target)) return {own};
        if (target.direction != Direction::none) {
            const Binding whole = first(target.action);
            if (!whole) return {};
            return {one_way(whole, target.direction)};
        }
        std::vector<Binding> ways;
        using enum Direction;
        for (const Direction way : {up, left, down, right, negative, positive})
            if (const Binding one = first({target.action, way})) ways.push_back(one);
        return ways;
    }

private:
    Binding first(Bindable target) const {
        for (const Binding& binding : player_.bindings(target)) {
            const std::span<const Control> held = binding.used_modifiers();
            if (devices_->is_among(binding.control, here_) &&
                std::all_of(held.begin(), held.end(),
                            [&](Control part) { return devices_->is_among(part, all_); }))
                return binding;
        }
        return {};
    }

    static Binding one_way(Binding whole, Direction way) {
        Control& control = whole.control;
        if (control.kind != ControlKind::stick) return whole;
        control.kind = ControlKind::pad_axis;
        control.code = 2 * control.code + (way == Direction::up || way == Direction::down ? 1 : 0);
        control.sign = way == Direction::up || way == Direction::left ? -1 : 1;
        return whole;
    }

    Player player_;
    const detail::DeviceState* devices_;
    DeviceSet here_;
    DeviceSet all_;
};

/// The control whose picture is that of this one on the player's keyboard.
Control as_printed(Control control, const detail::InputCore& core) {
    if (control.kind == ControlKind::modifier &&
        static_cast<Modifier>(control.code) == Modifier::primary)
        control.code = core.situation.devices.primary;
    const auto key = static_cast<Key>(control.code);
    const bool types =
        us_character(key) > U' ' || key == Key::non_us_backslash || key == Key::non_us_hash;
    if (control.kind != ControlKind::key || !types || !core.backend()) return control;
    const std::string text = core.backend()->key_text(key);
    std::string_view rest = text;
    const char32_t typed = take_character(rest).value_or(0);
    if (typed == U' ' || !detail::is_printable(typed)) return control;
    return {.kind = ControlKind::character, .code = detail::lower_character(typed)};
}

// The player knows which pad is theirs.
Binding without_pad_numbers(Binding binding) {
    if (device_of(binding.control) == DeviceKind::pad) binding.control.device = any_device;
    for (Control& part : binding.modifiers)
        if (device_of(part) == DeviceKind::pad) part.device = any_device;
    return binding;
}

}  // namespace

Prompt prompt(const Player& player, Bindable target, const Naming& naming) {
    const detail::InputCore& core = player.core();
    Prompt result;
    const auto try_device = [&](DeviceId device) {
        if (result) return;
        result.bindings = PromptFinder{player, core.situation.devices, device}.find(target);
        if (result) result.device = device;
    };
    try_device(player.last_device());
    core.party.for_each_present(player.index(), try_device);

    Naming styled = naming;
    styled.pad_style = core.device_info(result.device.kind, result.device.number).style;
    for (const Binding& binding : result.bindings) {
        result.name.append(result.name.empty() ? "" : " ")
            .append(detail::name_of(without_pad_numbers(binding), styled, core.backend(),
                                    core.situation.settings.primary_is_super));
        for (const Control part : binding.used_modifiers())
            result.glyphs.push_back(glyph_id(as_printed(part, core), styled.pad_style));
        result.glyphs.push_back(glyph_id(as_printed(binding.control, core), styled.pad_style));
    }
    return result;
}

}  // namespace panbar
