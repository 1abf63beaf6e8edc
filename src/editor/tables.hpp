#pragma once

#include <panbar/editor/editor.hpp>

#include <set>
#include <utility>

namespace panbar {
class ActionMap;
}

namespace panbar::detail {

/// A running game's settings, read and written by subject and path.
class Tables {
public:
    explicit Tables(const Parts& parts) : parts_{parts} {}

    const Parts& parts() const { return parts_; }
    void attach(std::string name, Editor::Table table);

    std::vector<Subject> subjects() const;
    bool has(const Subject& subject) const;
    /// Whether the game has the table at all.
    bool has_table(std::string_view table) const;
    /// Whether the name is in use, if only by something that was removed.
    bool is_taken(const Subject& subject) const;
    SettingList read(const Subject& subject) const;
    /// The settings as a visitor leaves a copy of them.
    SettingList read_after(const Subject& subject, Fields& visitor) const;

    struct Manner {
        Time ease{};
        /// What the editor itself added is then really removed, and not only switched off.
        bool undoing = false;
    };
    /// Gives what did change. The changes of one subject must stand together.
    SettingChanges write(const SettingChanges& changes, Manner manner, Problems& problems);

private:
    /// The changes of one subject.
    using Batch = std::span<const SettingChange>;

    const Editor::Table* attached(std::string_view name) const;
    Subject as_spelled(const Subject& subject) const;

    template <class Use>
    void with_settings(const Subject& subject, const Use& use) const;

    template <class Settings>
    void fill(Settings& settings, Batch batch) const;
    void write_fields(const Describe& describe_them, Batch batch) const;

    void write_attached(Batch batch, Problems& problems);
    void write_actions(std::span<const Batch> batches, Manner manner, Problems& problems);
    void write_action(ActionMap& map, Batch batch, Manner manner, Problems& problems);
    void write_cameras(std::span<const Batch> batches, Manner manner, Problems& problems);
    template <class Settings>
    void add_missing(Batch batch, Problems& problems);
    template <class Settings>
    void write_thing(Batch batch, Manner manner, Problems& problems);

    Parts parts_;
    std::vector<std::pair<std::string, Editor::Table>> attached_;
    std::set<Subject> retired_;  ///< Removed, but still there for the sake of their ids.
    std::set<Subject> made_;     ///< Added by the editor.
};

/// The name of a target, a camera, a zone or an output. Empty for a stale id.
std::string name_in(const Director& director, std::string_view kind, Id<void> id);

/// The value of a reference to a thing by its name.
inline SettingValue reference_to(std::string_view kind, std::string_view name) {
    return {.kind = SettingValue::Kind::reference, .texts = {std::string{name}, std::string{kind}}};
}

inline void append(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

}  // namespace panbar::detail
