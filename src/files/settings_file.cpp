#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>
#include <panbar/files/file.hpp>
#include <panbar/files/settings_file.hpp>

#include <algorithm>
#include <optional>

#include "files/ini.hpp"
#include "files/native_file.hpp"
#include "input/saved_pairs.hpp"

namespace panbar {
namespace {

constexpr std::string_view input_section = "input";
constexpr std::string_view accessibility_section = "accessibility";

std::optional<std::string> read_settings_text(const std::string& path, Problems& problems) {
    // A file that is only out of reach is not the same as none.
    std::error_code ignored;
    if (status(detail::native_path(path), ignored).type() == std::filesystem::file_type::not_found)
        return "";
    std::optional<std::string> text = read_file(path, SettingsFile::max_bytes, problems);
    if (!text) return std::nullopt;
    for (std::string_view rest = *text; !rest.empty();) {
        const std::size_t offset = text->size() - rest.size();
        if (take_character(rest).value_or(0) != 0) continue;
        problems.push_back({.file = path,
                            .line = detail::line_at(*text, offset),
                            .message = "it is not UTF-8 text; save it as UTF-8"});
        return std::nullopt;
    }
    return text;
}

/// Warns of each entry that is not among those that saving writes, unless `known` says so.
template <class Known>
void warn_of_strangers(const SavedSettings& entries, const SavedSettings& written,
                       const Known& known, Problems& problems) {
    constexpr int most_suggestions = 100;
    std::vector<std::string_view> keys;
    for (const SavedSetting& entry : written) keys.emplace_back(entry.key);
    int count = 0;
    for (const SavedSetting& entry : entries) {
        if (known(entry.key) || find_name(keys, entry.key)) continue;
        const auto offered = std::span{keys}.first(++count <= most_suggestions ? keys.size() : 0);
        problems.push_back({.severity = Severity::warning,
                            .line = entry.line,
                            .message = unknown_name("setting", entry.key, offered)});
    }
}

}  // namespace

bool SettingsFile::load(Input& input, Problems& problems) { return read(input, nullptr, problems); }

bool SettingsFile::load(Input& input, Director& director, Problems& problems) {
    return read(input, &director, problems);
}

bool SettingsFile::save(const Input& input, Problems& problems) const {
    return write(input, nullptr, problems);
}

bool SettingsFile::save(const Input& input, const Director& director, Problems& problems) const {
    return write(input, &director, problems);
}

bool SettingsFile::read(Input& input, Director* director, Problems& problems) {
    clashes_.clear();
    if (input_defaults_.empty()) {
        save_settings(input, input_defaults_);
        std::erase_if(input_defaults_, [&](const SavedSetting& entry) {
            return detail::is_optional_key(entry.key, input.players());
        });
    }
    if (director && accessibility_defaults_.empty())
        save_fields(director->accessibility(), accessibility_defaults_);
    const std::optional<std::string> text = read_settings_text(path_, problems);
    refused_ = !text;
    if (!text) return false;

    Problems found;
    SavedSettings entries = detail::read_section(*text, input_section, found);
    clashes_ = load_settings(input, entries, found);
    SavedSettings written;
    save_settings(input, written);
    warn_of_strangers(
        entries, written,
        [&](std::string_view key) { return detail::is_optional_key(key, input.players()); }, found);
    if (director) {
        entries = detail::read_section(*text, accessibility_section, found);
        director->set_accessibility(load_fields(director->accessibility(), entries, found));
        written.clear();
        save_fields(director->accessibility(), written);
        warn_of_strangers(entries, written, [](std::string_view /*key*/) { return false; }, found);
    }
    detail::tidy_problems(found, path_);
    for (Problem& problem : found) problems.emplace_back(std::move(problem)).file = path_;
    return true;
}

bool SettingsFile::write(const Input& input, const Director* director, Problems& problems) const {
    const std::optional<std::string> before = read_settings_text(path_, problems);
    if (!before) return false;
    if (refused_ && !before->empty()) {
        problems.push_back(
            {.file = path_, .message = "it could not be loaded, so it is not overwritten"});
        return false;
    }
    std::string text = *before;
    const auto update = [&text](std::string_view section, const SavedSettings& defaults,
                                const auto& save) {
        Problems reported_by_load;
        SavedSettings entries = detail::read_section(text, section, reported_by_load);
        save(entries);
        // One that is in the file has a line, and so equals no default.
        std::erase_if(entries, [&](const SavedSetting& entry) {
            return std::find(defaults.begin(), defaults.end(), entry) != defaults.end();
        });
        text = detail::with_section(text, section, entries);
    };
    update(input_section, input_defaults_,
           [&](SavedSettings& entries) { save_settings(input, entries); });
    if (director)
        update(accessibility_section, accessibility_defaults_,
               [&](SavedSettings& entries) { save_fields(director->accessibility(), entries); });
    if (text.size() > max_bytes) {
        problems.push_back({.file = path_, .message = "it would grow past the limit of 1 MiB"});
        return false;
    }
    if (text == *before) return true;
    // If this fails, so does the writing, which says why.
    std::error_code ignored;
    create_directories(detail::native_path(path_).parent_path(), ignored);
    return replace_file(path_, text, problems);
}

}  // namespace panbar
