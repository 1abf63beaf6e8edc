#include <panbar/base/problem.hpp>
#include <panbar/hid/handlers.hpp>

#include <algorithm>
#include <utility>

namespace panbar {
namespace {

template <class Entries>
auto first_entry_from(Entries& entries, std::string_view name, HidKind kind) {
    return std::partition_point(entries.begin(), entries.end(), [&](const auto& entry) {
        return std::pair{std::string_view{entry.name}, entry.kind} < std::pair{name, kind};
    });
}

}  // namespace

HidHandlers& HidHandlers::command(std::string_view name, std::function<void()> handler) {
    require(handler != nullptr, "a command's handler is empty");
    return add({.name = std::string{name},
                .call = [call = std::move(handler)](const HidOutput& /*output*/) { call(); }});
}

HidHandlers& HidHandlers::click(std::string_view name, std::function<void(Vec2, bool)> handler) {
    require(handler != nullptr, "a click's handler is empty");
    return add(
        {.name = std::string{name}, .call = [call = std::move(handler)](const HidOutput& output) {
             call(output.position, output.drag);
         }});
}

HidHandlers& HidHandlers::axis(std::string_view name, std::function<void(double)> handler) {
    require(handler != nullptr, "an axis's handler is empty");
    return add(
        {.name = std::string{name},
         .kind = HidKind::axis,
         .call = [call = std::move(handler)](const HidOutput& output) { call(output.value); }});
}

HidHandlers& HidHandlers::motion(std::string_view name, std::function<void(Vec2, Vec2)> handler) {
    require(handler != nullptr, "a motion's handler is empty");
    return add({.name = std::string{name},
                .kind = HidKind::motion,
                .call = [call = std::move(handler)](const HidOutput& output) {
                    call(output.position, output.moved);
                }});
}

HidHandlers& HidHandlers::tap(std::string_view name, ActionId action, int player) {
    return add({.name = std::string{name},
                .action = action,
                .player = player,
                .presses = true,
                .releases = true});
}

HidHandlers& HidHandlers::hold(std::string_view on, std::string_view off, ActionId action,
                               int player) {
    add({.name = std::string{on}, .action = action, .player = player, .presses = true});
    return add({.name = std::string{off}, .action = action, .player = player, .releases = true});
}

HidHandlers& HidHandlers::axis(std::string_view name, ActionId action, int player) {
    return add(
        {.name = std::string{name}, .kind = HidKind::axis, .action = action, .player = player});
}

HidHandlers& HidHandlers::motion(std::string_view name, ActionId action, int player) {
    return add(
        {.name = std::string{name}, .kind = HidKind::motion, .action = action, .player = player});
}

const HidHandlers::Entry* HidHandlers::find(std::string_view name, HidKind kind) const {
    const auto found = first_entry_from(entries_, name, kind);
    return found != entries_.end() && found->name == name && found->kind == kind ? &*found
                                                                                 : nullptr;
}

HidHandlers& HidHandlers::add(Entry entry) {
    const auto place = first_entry_from(entries_, entry.name, entry.kind);
    if (find(entry.name, entry.kind)) {
        *place = std::move(entry);
    } else {
        entries_.insert(place, std::move(entry));
    }
    return *this;
}

}  // namespace panbar
