#include <panbar/files/project_file.hpp>

#include <panbar/base/text.hpp>
#include <panbar/files/file.hpp>
#include <panbar/files/watcher.hpp>

#include <algorithm>
#include <utility>

#include "files/editing/file_settings.hpp"
#include "files/editing/saving.hpp"

namespace panbar {
namespace detail {

/// A good text of the file, and what it says.
struct FileVersion {
    std::string text{};
    Project project{};
    detail::FileSettings settings{};
};

}  // namespace detail

namespace {

using detail::FileVersion;

std::optional<FileVersion> version_of(std::string text, const std::string& path,
                                      Problems& problems) {
    std::optional<Project> project = parse_project(text, path, problems);
    const auto root = project ? detail::parse_toml(text, path, problems) : std::nullopt;
    if (!project || !root) return std::nullopt;
    return FileVersion{std::move(text), std::move(*project), detail::FileSettings{*root}};
}

}  // namespace

struct ProjectFile::State {
    void add(Severity severity, std::string field, std::string message) {
        problems.push_back({severity, path, 0, std::move(field), {}, std::move(message)});
    }

    std::optional<std::string> read() {
        watcher.watch(path);
        return file_exists(path) ? read_file(path, Project::max_bytes, problems) : std::string{};
    }

    /// Changes that take a subject of the game from one list to the other, whatever it has now.
    void compare_for_game(const Subject& subject, const SettingList& before,
                          const SettingList& after, SettingChanges& changes) const {
        if (before.empty() || after.empty()) {
            // It comes or goes whole, so nothing that the game had of it may be left.
            compare(subject, after.empty() ? editor->settings(subject) : SettingList{}, after,
                    changes);
            return;
        }
        compare(subject, before, after, changes);
    }

    void warn_of(const SettingChanges& changes) {
        SettingList live;
        const Subject* subject = nullptr;
        for (const SettingChange& change : changes) {
            const auto& unsaved = editor->unsaved();
            if (std::any_of(unsaved.begin(), unsaved.end(), [&](const SettingChange& edit) {
                    return edit.subject == change.subject && edit.path == change.path &&
                           edit.after != change.after;
                }))
                add(Severity::warning, to_string(change.subject, change.path),
                    "it changed on disk too, and that value holds; undo brings yours back");
            if (!change.subject.name.empty()) continue;
            if (!subject || *subject != change.subject) live = editor->settings(change.subject);
            subject = &change.subject;
            if (live.empty() || (change.before && !find_setting(live, change.path)))
                add(Severity::warning, to_string(change.subject, change.path),
                    "this takes effect when the game next starts");
        }
    }

    void load(const char* name, const SettingChanges& changes) {
        const Problems found = editor->load(name, changes);
        problems.insert(problems.end(), found.begin(), found.end());
        panbar::locate(version.project, problems);
    }

    /// Gives whether the game now has what the text says.
    bool take_up(std::string text) {
        if (text == version.text) return true;
        std::optional<FileVersion> next = version_of(std::move(text), path, problems);
        if (!next) return false;
        SettingChanges changes;
        for (const Subject& subject : version.settings.order)
            if (next->settings.of(subject).empty())
                compare_for_game(subject, version.settings.of(subject), {}, changes);
        for (const Subject& subject : next->settings.order)
            compare_for_game(subject, version.settings.of(subject), next->settings.of(subject),
                             changes);
        version = std::move(*next);
        warn_of(changes);
        load("reload", changes);
        return true;
    }

    /// As when a text editor has emptied or moved the file, and is about to write it.
    bool has_vanished(std::string_view text) const {
        return trim(without_bom(text)).empty() && !trim(without_bom(version.text)).empty();
    }

    Editor* editor = nullptr;
    std::string path;
    FileWatcher watcher;
    FileVersion version;
    Problems problems;
    bool just_saved = false;
    bool stale = false;  ///< The watcher has seen a change that is not reloaded yet.
};

ProjectFile::ProjectFile(Editor& editor, std::string_view path)
    : state_{std::make_unique<State>()} {
    State& state = *state_;
    state.editor = &editor;
    state.path = path;
    // A file that is broken from the start counts as an empty one, until it is mended.
    for (std::string text : {std::string{}, state.read().value_or("")})
        if (auto version = version_of(std::move(text), state.path, state.problems))
            state.version = std::move(*version);
}

ProjectFile::~ProjectFile() = default;

const std::string& ProjectFile::path() const { return state_->path; }
const Problems& ProjectFile::problems() const { return state_->problems; }

void ProjectFile::locate(Problems& problems) const {
    panbar::locate(state_->version.project, problems);
    for (Problem& problem : problems)
        if (problem.line == 0 && problem.file == path()) problem.file.clear();
}

bool ProjectFile::update() {
    State& state = *state_;
    if (!std::exchange(state.stale, false) && !state.watcher.changed()) return false;
    Problems earlier = std::exchange(state.problems, {});
    std::optional<std::string> text = state.read();
    if (std::exchange(state.just_saved, false) && text == state.version.text)
        state.problems = std::move(earlier);
    if (!text || *text == state.version.text) return false;
    if (!state.has_vanished(*text)) return state.take_up(std::move(*text));
    state.add(Severity::warning, {}, "the file is empty or gone, so the settings stay as they are");
    return false;
}

bool ProjectFile::save() {
    State& state = *state_;
    state.problems.clear();
    state.editor->end_drag();
    const std::optional<std::string> on_disk = state.read();
    if (!on_disk || (!state.has_vanished(*on_disk) && !state.take_up(*on_disk))) {
        state.add(Severity::error, {}, "nothing was saved, because the file must be mended first");
        return false;
    }
    Problems found;
    std::optional<std::string> text =
        detail::with_unsaved(state.version.text, *state.editor, found);
    std::optional<FileVersion> next;
    if (text) next = version_of(std::move(*text), state.path, found);
    for (Problem& problem : found) problem.file = state.path;
    state.problems.insert(state.problems.end(), found.begin(), found.end());
    if (!next) {
        state.add(Severity::error, {}, "nothing was saved");
        return false;
    }
    if (next->text != *on_disk) {
        if (state.watcher.changed()) {
            state.add(Severity::error, {}, "nothing was saved, because the file was being written");
            state.stale = true;
            return false;
        }
        if (!replace_file(state.path, next->text, state.problems)) return false;
        state.just_saved = true;
    }
    // The watcher is left to see this write, so that it cannot miss one that comes just after.
    state.version = std::move(*next);
    state.editor->mark_saved();
    return true;
}

void ProjectFile::revert() {
    State& state = *state_;
    update();
    const detail::FileSettings& file = state.version.settings;
    const detail::FileSettings defaults{toml::table{}};
    SettingChanges changes;
    const auto take_back = [&](const auto& wanted) {
        for (const SettingChange& edit : state.editor->unsaved())
            if (wanted(edit)) changes.push_back({edit.subject, edit.path, edit.after, edit.before});
    };
    take_back([&](const SettingChange& edit) { return file.of(edit.subject).empty(); });
    for (const Subject& subject : file.order) {
        if (!subject.name.empty()) {
            compare(subject, state.editor->settings(subject), file.of(subject), changes);
            continue;
        }
        // What the file leaves out of such a table stays as the game or the player has set it.
        const SettingList& plain = defaults.of(subject);
        const SettingList& written = file.of(subject);
        compare(subject, plain, written, changes);
        take_back([&](const SettingChange& edit) {
            const SettingValue* usual = find_setting(plain, edit.path);
            const SettingValue* given = find_setting(written, edit.path);
            return edit.subject == subject && (usual && given ? *usual == *given : usual == given);
        });
    }
    state.load("revert", changes);
}

}  // namespace panbar
