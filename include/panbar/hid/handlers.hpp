#pragma once

#include <panbar/base/vec.hpp>
#include <panbar/input/action.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace panbar {

/// Scripts send commands; axes and the mouse's motion are sent as they come.
enum class HidKind : std::uint8_t { command, axis, motion };

/// The screen's map sees an event first, and the vehicle's sees what that did not use.
enum class HidLayer : std::uint8_t { screen, vehicle };

/// One thing that a map sends.
struct HidOutput {
    HidKind kind = HidKind::command;
    HidLayer layer = HidLayer::vehicle;
    std::string_view name{};
    Time time{};       ///< Real time, exact at any frame rate.
    double value = 0;  ///< Of an axis: from -1 to 1, or from 0 for a trigger or one direction.
    /// The cursor in framebuffer pixels: for motion, and where a mouse button started the script.
    /// Otherwise (-1, -1).
    Vec2 position{-1, -1};
    Vec2 moved{};       ///< Of motion: counts, right and down.
    bool drag = false;  ///< The mouse had moved with a button held when it started the script.
};

/// What a screen, vehicle or station does with the names that its map sends. Binding a name again
/// as the same kind replaces its handler.
///
///     HidHandlers handlers;
///     handlers.command("GEAR", &Plane::toggle_gear, plane).axis("ROLL", [&](double x) { ... });
class HidHandlers {
public:
    struct Entry {
        std::string name{};
        HidKind kind = HidKind::command;
        /// Empty if the name drives an action.
        std::function<void(const HidOutput&)> call{};
        ActionId action{};
        int player = 0;
        bool presses = false;
        bool releases = false;
    };

    HidHandlers& command(std::string_view name, std::function<void()> handler);
    /// A command that wants to know where the mouse was.
    HidHandlers& click(std::string_view name,
                       std::function<void(Vec2 position, bool drag)> handler);
    HidHandlers& axis(std::string_view name, std::function<void(double value)> handler);
    HidHandlers& motion(std::string_view name,
                        std::function<void(Vec2 position, Vec2 moved)> handler);

    /// The same four on a member function. The object must last while the handlers are in use.
    template <class Member, class Object>
    HidHandlers& command(std::string_view name, Member Object::* member, auto& object) {
        return command(name, on(member, object));
    }
    template <class Member, class Object>
    HidHandlers& click(std::string_view name, Member Object::* member, auto& object) {
        return click(name, on(member, object));
    }
    template <class Member, class Object>
    HidHandlers& axis(std::string_view name, Member Object::* member, auto& object) {
        return axis(name, on(member, object));
    }
    template <class Member, class Object>
    HidHandlers& motion(std::string_view name, Member Object::* member, auto& object) {
        return motion(name, on(member, object));
    }

    // These drive ordinary actions, so that every reader sees them at their exact time.

    /// The command presses the action and releases it again.
    HidHandlers& tap(std::string_view name, ActionId action, int player = 0);
    /// One command presses the action, and another releases it.
    HidHandlers& hold(std::string_view on, std::string_view off, ActionId action, int player = 0);
    /// The axis sets an axis action.
    HidHandlers& axis(std::string_view name, ActionId action, int player = 0);
    /// The motion adds to a delta action.
    HidHandlers& motion(std::string_view name, ActionId action, int player = 0);

    /// Null if there is none.
    const Entry* find(std::string_view name, HidKind kind) const;
    /// Sorted by name.
    std::span<const Entry> entries() const { return entries_; }

private:
    static auto on(auto member, auto& object) {
        return [member, &object](auto... values) { (object.*member)(values...); };
    }
    HidHandlers& add(Entry entry);

    std::vector<Entry> entries_;
};

}  // namespace panbar
