// The designer's actions: their default bindings, labels, groups and locks.

#include <panbar/input/names.hpp>

#include <algorithm>
#include <utility>

#include "desk.hpp"

namespace panbar::detail {
namespace {

/// Replaces a binding of the map, adds one at the list's end, or with an empty one removes it.
void set_binding(Desk& desk, BindingPlace place, const Binding& binding) {
    const Action* action = desk.input->map().get(place.target.action);
    if (!action) return;
    const Direction direction = place.target.direction;
    std::vector<std::string> list = binding_strings(*action, direction);
    const std::span<const Binding> old = desk.input->map().bindings(place.target);
    if (std::find(old.begin(), old.end(), binding) != old.end()) return;
    auto at = list.begin() + static_cast<std::ptrdiff_t>(std::min(place.position, list.size()));
    if (at != list.end()) at = list.erase(at);
    if (binding) list.insert(at, to_string(binding));
    desk.report(desk.editor->set(
        {"actions", action->name},
        direction == Direction::none ? "bindings" : direction_name(direction),
        SettingValue{.kind = SettingValue::Kind::texts, .texts = std::move(list)}));
}

void begin_capture(Desk& desk, BindingPlace place, DeviceClass device_class) {
    desk.captured_for = place;
    desk.capture->begin({.target = place.target, .device_class = device_class});
}

void draw_add_binding(Desk& desk, BindingPlace place) {
    if (ImGui::Button("+")) ImGui::OpenPopup("device");
    show_tip("Adds a binding.");
    if (!ImGui::BeginPopup("device")) return;
    if (ImGui::Selectable("Press a key or a mouse button"))
        begin_capture(desk, place, DeviceClass::keyboard_mouse);
    if (ImGui::Selectable("Press or move a pad")) begin_capture(desk, place, DeviceClass::pad);
    if (ImGui::Selectable("Press or move a joystick"))
        begin_capture(desk, place, DeviceClass::joystick);
    ImGui::EndPopup();
}

void draw_bindings(Desk& desk, Bindable target) {
    const ScopedId list_id{static_cast<std::size_t>(target.direction)};
    const std::span<const Binding> in_map = desk.input->map().bindings(target);
    const std::vector<Binding> list{in_map.begin(), in_map.end()};
    const bool capturing = desk.capture->active() && desk.captured_for.target == target;
    ImGui::AlignTextToFramePadding();
    show_dim(direction_name(target.direction));
    ImGui::SameLine(ems(5));
    ImGui::BeginGroup();
    for (std::size_t i = 0; i <= list.size(); ++i) {
        const ScopedId id{i};
        const bool waiting = capturing && desk.captured_for.position == i;
        std::string name = i < list.size() ? to_string(list[i]) : "+";
        if (waiting) name = "press... " + short_number(to_seconds(desk.capture->time_left()), 0);
        if (i > 0) flow_before(name);
        if (waiting) {
            ImGui::AlignTextToFramePadding();
            show_text(name, warning_color);
        } else if (i == list.size()) {
            draw_add_binding(desk, {target, i});
        } else {
            if (text_button(name)) begin_capture(desk, {target, i}, class_of(list[i]));
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) set_binding(desk, {target, i}, {});
            show_tip(display_name(*desk.input, list[i]) +
                     "\nClick to replace it, or right-click to remove it.");
        }
    }
    if (Rebinder{*desk.input}.differs(target))
        show_text("The player has their own.", warning_color);
    ImGui::EndGroup();
}

/// The three settings that a controls menu goes by, in one line.
class MenuWidgets final : public FieldWalker {
public:
    bool text(const Field& field, std::string& value) override {
        const ScopedId id{field.key};
        ImGui::SameLine();
        ImGui::SetNextItemWidth(ems(field.key == "label" ? 9 : 6));
        const bool changed = text_field("##text", value, std::string{field.key}.c_str());
        show_tip(field.help);
        return changed;
    }
    bool flag(const Field& field, bool& value) override {
        if (field.key != "rebindable") return false;
        bool locked = !value;
        ImGui::SameLine();
        ImGui::Checkbox("Lock", &locked);
        show_tip("Players cannot rebind a locked action, or take its bindings.");
        return std::exchange(value, !locked) != !locked;
    }
};

/// Gives whether it is unfolded.
bool draw_title(const Subject& subject) {
    ImGui::AlignTextToFramePadding();
    const bool open = ImGui::TreeNodeEx("##all", ImGuiTreeNodeFlags_NoTreePushOnOpen);
    show_tip("All of its settings.");
    ImGui::SameLine(0, ems(0.3F));
    show_text(subject.name);
    return open;
}

void draw_action(Desk& desk, const Subject& subject) {
    const ScopedId id{to_string(subject)};
    const bool open = draw_title(subject);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ems(10)));
    ImGui::Dummy({});
    MenuWidgets widgets;
    desk.edit(subject, widgets);

    const ActionId action = desk.input->map().find(subject.name);
    const ActionType type = desk.input->map().get(action)->type;
    for (int way = 0; way < direction_count; ++way) {
        const Bindable target{action, static_cast<Direction>(way)};
        // A delta seldom has directions, so its empty ones stay folded away.
        const bool folded = !open && way > 0 && type == ActionType::delta &&
                            desk.input->map().bindings(target).empty();
        if (has_direction(type, target.direction) && !folded) draw_bindings(desk, target);
    }
    if (open) {
        draw_settings(desk, subject);
        if (ImGui::Button("Remove this action")) desk.report(desk.editor->remove(subject));
    }
    ImGui::Separator();
}

}  // namespace

void take_captured(Desk& desk) {
    if (!desk.capture) return;
    const std::optional<CaptureResult> result = desk.capture->take();
    if (result && result->outcome != CaptureOutcome::cancelled)
        set_binding(desk, desk.captured_for, result->binding);
}

void draw_input_map(Desk& desk) {
    if (const auto name = ask_for_text("Add action", desk.typed))
        desk.report(desk.editor->add({"actions", *name}));
    ImGui::SameLine();
    if (const auto name = ask_for_text("Add context", desk.typed))
        desk.report(desk.editor->add({"contexts", *name}));
    ImGui::Separator();
    bool among_contexts = false;
    for (const Subject& subject : desk.editor->subjects()) {
        if (subject.table == "actions") draw_action(desk, subject);
        if (subject.table != "contexts") continue;
        if (!std::exchange(among_contexts, true)) show_heading("Contexts");
        const ScopedId id{to_string(subject)};
        if (draw_title(subject)) draw_settings(desk, subject);
    }
}

}  // namespace panbar::detail
