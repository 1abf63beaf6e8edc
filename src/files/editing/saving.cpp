#include "files/editing/saving.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "files/editing/file_settings.hpp"
#include "files/editing/toml_patch.hpp"

namespace panbar::detail {
namespace {

using SettingKind = SettingValue::Kind;

TomlPath toml_path(const Subject& subject, std::string_view path) {
    TomlPath steps{{subject.table}};
    if (!subject.name.empty())
        steps.push_back({.key = subject.name, .exact = has_exact_names(subject.table)});
    while (!path.empty()) {
        const std::size_t end = std::min(path.find_first_of(".[", 1), path.size());
        const std::string_view part = path.substr(0, end);
        if (part.front() == '[')
            steps.push_back({.position = parse_integer(part.substr(1, end - 2)).value_or(0)});
        else
            steps.push_back({std::string{part.substr(part.front() == '.' ? 1 : 0)}});
        path.remove_prefix(end);
    }
    return steps;
}

// Not every angle in radians has a number of degrees that gives it to the last bit.
bool says_the_same(const SettingValue* file, const SettingValue& live) {
    const double slack = live.radians.empty() ? 0 : 1e-15;
    return file != nullptr && file->kind == live.kind && file->size == live.size &&
           file->texts == live.texts &&
           std::equal(file->numbers.begin(), file->numbers.end(), live.numbers.begin(),
                      live.numbers.end(),
                      [&](double a, double b) { return std::abs(a - b) <= slack * std::abs(b); });
}

class Saver {
public:
    Saver(std::string text, const Editor& editor) : patch_{std::move(text)}, editor_{&editor} {}

    std::optional<std::string> run(Problems& problems) {
        std::map<Subject, std::vector<std::string>> edits;
        for (const SettingChange& change : editor_->unsaved())
            edits[change.subject].push_back(change.path);
        for (const auto& [subject, paths] : edits)
            if (!editor_->has(subject)) patch_.erase(toml_path(subject, {}), false);
        // In the game's order, so that new cameras and actions keep theirs.
        for (const Subject& subject : editor_->subjects())
            if (const auto found = edits.find(subject); found != edits.end())
                write(subject, found->second);
        while (!named_.empty()) write(named_.extract(named_.begin()).value(), {""});

        if (!patch_.problems().empty()) problems_ = patch_.problems();
        if (!has_errors(problems_)) parse_project(patch_.text(), {}, problems_);
        // These lines would be those of a text that is never written.
        for (Problem& problem : problems_) problem.line = 0;
        std::erase_if(problems_, [](const Problem& it) { return it.severity != Severity::error; });
        problems.insert(problems.end(), problems_.begin(), problems_.end());
        return problems_.empty() ? std::optional{patch_.text()} : std::nullopt;
    }

private:
    /// The settings at these paths, with the whole of each table or list round them that the file
    /// lacks, since the edit alone would not give back what the game has.
    static SettingList to_write(const SettingList& live, const SettingList& file,
                                const std::vector<std::string>& paths) {
        SettingList chosen;
        std::optional<std::string_view> whole;
        for (const Setting& setting : live) {
            if (whole && !is_within(setting.path, *whole)) whole.reset();
            const auto inside = [&](const std::string& path) {
                return is_within(path, setting.path);
            };
            if (!whole && std::none_of(paths.begin(), paths.end(), inside)) continue;
            const bool holds_others =
                setting.value.kind == SettingKind::table || setting.value.kind == SettingKind::list;
            if (!whole && holds_others &&
                !says_the_same(find_setting(file, setting.path), setting.value))
                whole = setting.path;
            chosen.push_back(setting);
        }
        return chosen;
    }

    void write_one(const Subject& subject, const Setting& setting, const SettingValue* old) {
        const TomlPath path = toml_path(subject, setting.path);
        if (setting.value.kind == SettingKind::table)
            patch_.add_table(path);
        else if (setting.value.kind == SettingKind::list)
            patch_.resize(path, setting.value.size);
        else
            patch_.set(path, literal_of(setting.value, old));
    }

    /// A camera or an output that the file names must be in it too.
    void note_reference(const SettingValue& value) {
        if (value.kind != SettingKind::reference || value.texts.front().empty()) return;
        const Subject other{value.texts.back() + "s", value.texts.front()};
        if (editor_->has(other) && other != Subject{"outputs", "main"} &&
            table_of(patch_.root(), other) == nullptr)
            named_.insert(other);
    }

    void write(const Subject& subject, const std::vector<std::string>& paths) {
        const SettingList live = editor_->settings(subject);
        SettingList file = settings_in(patch_.root(), subject);
        if (subject.name.empty() && file.empty()) {
            problems_.push_back({.field = subject.table, .message = "a project has no such table"});
            return;
        }
        const SettingList chosen = to_write(live, file, paths);
        for (const std::string& path : paths)
            if (!find_setting(live, path)) patch_.erase(toml_path(subject, path), true);

        // One setting can change what another is by default, so it may take a second round.
        const Setting* differing = nullptr;
        for (int round = 0; round == 0 || (differing && round < 3); ++round) {
            differing = nullptr;
            file = settings_in(patch_.root(), subject);
            for (const Setting& setting : chosen) {
                const SettingValue* old = find_setting(file, setting.path);
                if (says_the_same(old, setting.value)) continue;
                differing = &setting;
                write_one(subject, setting, old);
                file = settings_in(patch_.root(), subject);
            }
        }
        if (differing)
            problems_.push_back({.field = to_string(subject, differing->path),
                                 .message = "the file cannot hold this value"});
        for (const Setting& setting : chosen) note_reference(setting.value);
    }

    TomlPatch patch_;
    const Editor* editor_;
    std::set<Subject> named_;
    Problems problems_;
};

}  // namespace

std::optional<std::string> with_unsaved(std::string text, const Editor& editor,
                                        Problems& problems) {
    return Saver{std::move(text), editor}.run(problems);
}

}  // namespace panbar::detail
