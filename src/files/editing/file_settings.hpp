#pragma once

#include <panbar/editor/values.hpp>
#include <panbar/files/project.hpp>

#include <map>

#include "files/toml.hpp"

namespace panbar::detail {

/// What a document says of one subject, with defaults for what it leaves out. It has none if the
/// subject has a name and no table. Nothing is checked, so a document that is half edited will do.
SettingList settings_in(const toml::table& root, const Subject& subject);

/// The same for all of a document's subjects.
struct FileSettings {
    FileSettings() = default;
    explicit FileSettings(const toml::table& root);

    /// Empty if there is no such subject.
    const SettingList& of(const Subject& subject) const;

    std::vector<Subject> order;
    std::map<Subject, SettingList> settings;
};

/// The table of a subject, or null.
const toml::table* table_of(const toml::table& root, const Subject& subject);
/// Whether the names in a table such as `cameras` differ by letter case.
inline bool has_exact_names(std::string_view table) {
    return table != "actions" && table != "contexts";
}

}  // namespace panbar::detail
