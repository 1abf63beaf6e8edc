#pragma once

#include <panbar/base/fields.hpp>

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Any settings as plain data, taken from their `describe`. Undo, saving and reloading all work on
// the differences between such data.

namespace panbar {

/// Something that has a table in the project file: `{"cameras", "chase"}`, or `{"world"}`.
struct Subject {
    std::string table{};
    std::string name{};

    explicit operator bool() const { return !table.empty(); }
    friend auto operator<=>(const Subject&, const Subject&) = default;
};

/// Such as `cameras.chase`, or with a path `cameras.chase.follow.damping`.
std::string to_string(const Subject& subject, std::string_view path = {});

/// What one field holds.
struct SettingValue {
    enum class Kind : std::uint8_t { table, list, flag, numbers, points, text, texts, reference };

    Kind kind = Kind::table;
    Shape shape = Shape::number;
    /// A list's number of tables, a point's number of parts, or a flag's 0 or 1.
    std::size_t size = 0;
    /// As a file has them, so angles are in degrees.
    std::vector<double> numbers{};
    /// Those angles exactly.
    std::vector<double> radians{};
    /// A text, a choice's name or a list of texts. For a reference: the name, and then its kind.
    std::vector<std::string> texts{};

    friend bool operator==(const SettingValue&, const SettingValue&) = default;
};

struct Setting {
    /// Such as `follow.damping` or `group.members[1]`. It is empty for the subject's own table.
    std::string path{};
    SettingValue value{};

    friend bool operator==(const Setting&, const Setting&) = default;
};

/// A subject's settings in the order of its `describe`, each table before what is in it. What is
/// absent is left out, so a subject that does not exist has none.
using SettingList = std::vector<Setting>;

/// Null if it is absent.
const SettingValue* find_setting(const SettingList& settings, std::string_view path);
/// Whether a path is that of a table, or of something in it.
bool is_within(std::string_view path, std::string_view table);

struct SettingChange {
    Subject subject{};
    std::string path{};
    std::optional<SettingValue> before{};
    std::optional<SettingValue> after{};
};

using SettingChanges = std::vector<SettingChange>;

/// Adds a change for each path at which two lists differ.
void compare(const Subject& subject, const SettingList& before, const SettingList& after,
             SettingChanges& changes);

/// Calls `describe` on some settings: `[&](Fields& fields) { describe(fields, camera); }`.
using Describe = std::function<void(Fields&)>;
using NameOf = std::function<std::string(std::string_view kind, Id<void> id)>;
using IdOf = std::function<Id<void>(std::string_view kind, std::string_view name)>;

SettingList read_settings(const Describe& describe_them, const NameOf& name_of);
/// Sets each field that a change names to its `after`, and no other. A change to a field that is
/// absent, and that no change brings in, does nothing.
void write_settings(const Describe& describe_them, std::span<const SettingChange> changes,
                    const IdOf& id_of);

}  // namespace panbar
