#pragma once

#include <panbar/base/parts.hpp>
#include <panbar/director/ids.hpp>
#include <panbar/editor/values.hpp>

#include <cstdint>
#include <memory>

namespace panbar {

/// Changes a running game's settings, with undo, and knows which changes are not saved yet. A step
/// holds only the fields that it changed, so undoing it leaves alone what the game has set since.
///
/// Its tables are `actions`, `contexts`, `look`, `rumble` and `input` (only its `touch`) of the
/// Input; `outputs`, `cameras`, `zones`, `world` and `accessibility` of the director; and those
/// that are attached. Call it between the game's frames, and not from a step, a handler or a
/// callback. A change to an action or a context is an `Input::set_map`.
class Editor {
public:
    /// The oldest are forgotten.
    static constexpr std::size_t most_steps = 1000;
    /// A view that a change would move blends over this, unless the change is part of a drag.
    static constexpr Time ease = milliseconds(250);

    explicit Editor(const Parts& parts);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    const Parts& parts() const;

    /// Adds settings that the game holds, under the name of their table in the project file. `get`
    /// gives them, and `set` is given changed ones that are in range.
    template <class Get, class Set>
    void attach(std::string table, Get get, Set set) {
        attach_table(std::move(table), [get, set](const Judge& accepts) {
            auto settings = get();
            if (accepts([&](Fields& fields) { describe(fields, settings); })) set(settings);
        });
    }

    // Reading

    /// In the order of the tables above, and then of adding.
    std::vector<Subject> subjects() const;
    bool has(const Subject& subject) const;
    SettingList settings(const Subject& subject) const;
    /// Changes whenever the editor changes a setting.
    std::uint64_t revision() const;

    /// What the inspector shows and the handles drag. It is none once that has been removed.
    const Subject& selected() const;
    void select(Subject subject);

    // Editing. Each is one step, or gives its problems and changes nothing.

    /// Shows the subject's settings to a visitor, and keeps what that changes.
    Problems edit(const Subject& subject, Fields& visitor);
    /// Sets one field. With no value, takes away one that may be absent.
    Problems set(const Subject& subject, std::string_view path, std::optional<SettingValue> value);
    /// Sets a field that is a number, some numbers or a list of points, in the file's units.
    Problems set_numbers(const Subject& subject, std::string_view path,
                         std::vector<double> numbers);
    /// Adds an action, a context, a camera or a zone with default settings, and selects it.
    Problems add(const Subject& subject);
    /// Adds a camera that follows a target and is shown at once, and selects it. It starts with
    /// the lens and the angles of the main view.
    Problems add_follow_camera(TargetId target);
    /// Adds a zone round the middle of the main view for its active camera, and selects it.
    Problems add_zone_in_view();
    /// Takes away an action, a camera or a zone. So that the game's id holds if it comes back, it
    /// stays in the Input with no bindings, or in the director switched off.
    Problems remove(const Subject& subject);
    /// `stem`, or else the first of `stem2`, `stem3` and so on that the table does not have.
    Subject unused(std::string_view table, std::string_view stem) const;

    // Undo

    /// The edits from `begin_drag` to `end_drag` are one step. `cancel_drag` takes them back.
    void begin_drag();
    void end_drag();
    void cancel_drag();
    bool dragging() const;

    Problems undo();
    Problems redo();
    /// What those would take back or do again, such as `zones.arena.area`. Empty if nothing.
    std::string_view undo_name() const;
    std::string_view redo_name() const;
    void forget_steps();

    // For a project file

    /// Each field that differs from what it was when it was last saved or loaded.
    const SettingChanges& unsaved() const;
    void mark_saved();
    /// Makes changes that the file already has, as one step with this name. A subject that cannot
    /// take its changes keeps its settings, and has a problem.
    Problems load(std::string name, const SettingChanges& changes);

    /// Visits a copy of some settings, and says whether to keep it.
    using Judge = std::function<bool(const Describe&)>;
    using Table = std::function<void(const Judge&)>;

private:
    void attach_table(std::string name, Table table);

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace panbar
