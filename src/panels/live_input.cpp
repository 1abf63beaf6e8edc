// Devices, contexts, actions and the virtual device as they are now, and the latest presses.

#include <algorithm>

#include "desk.hpp"

namespace panbar::detail {
namespace {

void draw_fact(std::string_view name, std::string_view value) {
    show_dim(name);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ems(7)));
    show_wrapped(value, ImGui::GetColorU32(ImGuiCol_Text));
}

void add_item(std::string& list, std::string_view item) {
    list.append(list.empty() ? "" : ", ").append(item);
}

std::string pair_text(Vec2 value) { return short_number(value.x) + " " + short_number(value.y); }

/// Adds the buttons of one kind that are down, and the axes that are off centre.
void add_moved(std::string& list, const Input& input, ControlKind kind, int count,
               int device = any_device) {
    const Devices devices = input.devices();
    for (int code = kind == ControlKind::key ? 1 : 0; code < count; ++code) {
        const Control control{.kind = kind,
                              .device = static_cast<std::int8_t>(device),
                              .code = static_cast<std::uint32_t>(code)};
        const bool is_axis = nature_of(control) == Nature::level;
        if (is_axis ? devices.value(control).x == 0 : !devices.down(control)) continue;
        const std::string text = to_string(control);
        add_item(list, text.substr(text.find(':') + 1) +
                           (is_axis ? " " + short_number(devices.value(control).x) : ""));
    }
}

void draw_devices(const Input& input) {
    show_heading("Devices");
    const Devices devices = input.devices();
    std::string keys;
    add_moved(keys, input, ControlKind::key, key_count);
    if (input.text_capture()) add_item(keys, "(typing)");
    if (!devices.focused()) add_item(keys, "(no focus)");
    draw_fact("keyboard", keys);
    std::string mouse = "at " + pair_text(devices.cursor());
    add_moved(mouse, input, ControlKind::mouse_button, mouse_buttons);
    draw_fact("mouse", mouse);
    if (input.fingers() > 0) draw_fact("fingers", std::to_string(input.fingers()));
    for (int pad = 0; pad < max_pads; ++pad) {
        if (!devices.plugged().has(DeviceKind::pad, pad)) continue;
        std::string list = input.device_info(DeviceKind::pad, pad).name;
        add_moved(list, input, ControlKind::pad_button, pad_buttons, pad);
        add_moved(list, input, ControlKind::pad_axis, pad_axes, pad);
        draw_fact("pad" + std::to_string(pad), list);
    }
    for (int stick = 0; stick < max_joysticks; ++stick) {
        if (!devices.plugged().has(DeviceKind::joystick, stick)) continue;
        std::string list = input.device_info(DeviceKind::joystick, stick).name;
        add_moved(list, input, ControlKind::joy_button, joystick_buttons, stick);
        add_moved(list, input, ControlKind::joy_hat, 4 * joystick_hats, stick);
        add_moved(list, input, ControlKind::joy_axis, joystick_axes, stick);
        draw_fact("joy" + std::to_string(stick), list);
    }
}

void draw_player(const Desk& desk, const Player& player) {
    const ScopedId id{static_cast<std::size_t>(player.index())};
    show_heading(desk.input->players() > 1 ? "Player " + std::to_string(player.index() + 1)
                                           : "Actions");
    const ActionMap& map = player.map();
    std::string contexts;
    for (const ContextId context : player.contexts()) add_item(contexts, map.get(context)->name);
    draw_fact("contexts", contexts.empty() ? "none" : contexts);
    const Actions actions = player.frame();
    if (!ImGui::BeginTable("actions", 3)) return;
    for (const ActionId action : map.actions()) {
        const Action& settings = *map.get(action);
        if (!desk.editor->has({"actions", settings.name})) continue;
        const bool on = settings.contexts.empty() ||
                        std::any_of(settings.contexts.begin(), settings.contexts.end(),
                                    [&](const std::string& name) {
                                        return player.has_context(map.find_context(name));
                                    });
        std::string text = settings.name;
        if (settings.type == ActionType::axis)
            text += " " + short_number(actions.axis(action));
        else if (settings.type != ActionType::button)
            text += " " + pair_text(actions.value(action));
        else if (const double share = actions.progress(action); share > 0 && share < 1)
            text += " " + short_number(100 * share, 0) + "%";
        // A tap is lit for long enough to be seen.
        const bool lit =
            actions.held(action) || actions.now() - actions.pressed_at(action) < milliseconds(150);
        ImGui::TableNextColumn();
        show_wrapped(text, lit ? good_color
                               : ImGui::GetColorU32(on ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    }
    ImGui::EndTable();
}

void draw_layer(const VirtualDevice& device, HidLayer layer, Time now) {
    const HidStatus status = device.status(layer);
    std::string target{status.target.empty() ? "none" : status.target};
    if (!status.map && !status.target.empty()) target += " (no map)";
    draw_fact(layer == HidLayer::screen ? "screen" : "vehicle", target);
    if (!status.map) return;
    std::vector<HidDevice> seen;
    for (const HidRecord& record : status.map->records) {
        const HidDevice one = record.trigger.device;
        if (std::find(seen.begin(), seen.end(), one) != seen.end()) continue;
        seen.push_back(one);
        draw_fact("  " + to_string(one), status.map->mode_name(device.mode(one, layer)) +
                                             (device.shifted(one, layer) ? ", shifted" : ""));
    }
    if (status.running)
        draw_fact("  script", script_text(*status.map, *status.running) + ", step " +
                                  std::to_string(status.step + 1) + " in " +
                                  short_number(to_seconds(status.due - now)) + " s");
}

void draw_presses(const Desk& desk) {
    show_heading("Presses, the newest first");
    if (ImGui::BeginChild("presses", {0, std::max(ImGui::GetContentRegionAvail().y, ems(6))}) &&
        ImGui::BeginTable("log", 2, ImGuiTableFlags_RowBg)) {
        ImGui::TableSetupColumn("control", ImGuiTableColumnFlags_WidthFixed, ems(8));
        for (const Press& press : desk.presses->presses()) {
            ImGui::TableNextColumn();
            show_wrapped(to_string(press.control), ImGui::GetColorU32(ImGuiCol_Text));
            ImGui::TableNextColumn();
            const bool worked = !press.commands.empty() ||
                                std::any_of(press.effects.begin(), press.effects.end(),
                                            [](const PressEffect& effect) { return effect.fired; });
            const ImU32 otherwise =
                press.effects.empty() ? ImGui::GetColorU32(ImGuiCol_TextDisabled) : warning_color;
            for (const std::string& line : desk.presses->explain(press))
                show_wrapped(line, worked ? good_color : otherwise);
        }
        ImGui::EndTable();
    }
    ImGui::EndChild();
}

}  // namespace

void draw_live_input(Desk& desk) {
    const Input& input = *desk.input;
    draw_devices(input);
    for (int index = 0; index < input.players(); ++index)
        if (index == 0 || input.player(index).own_devices() != DeviceSet{})
            draw_player(desk, input.player(index));
    if (const VirtualDevice* device = desk.editor->parts().device) {
        show_heading("Virtual device");
        for (const HidLayer layer : {HidLayer::screen, HidLayer::vehicle})
            draw_layer(*device, layer, input.now());
    }
    draw_presses(desk);
}

}  // namespace panbar::detail
