#include <panbar/editor/values.hpp>

#include <panbar/base/text.hpp>

#include <algorithm>
#include <map>

namespace panbar {
namespace {

using ValueKind = SettingValue::Kind;

std::string table_path(std::string path, std::optional<std::size_t> position) {
    if (position) path.append("[").append(std::to_string(*position)).append("]");
    return path;
}

class SettingReader final : public FieldWalker {
public:
    SettingReader(SettingList& into, const NameOf& name_of) : into_{&into}, name_of_{&name_of} {}

    bool flag(const Field& field, bool& value) override {
        return add(field, {.kind = ValueKind::flag, .size = value ? 1U : 0U});
    }
    bool numbers(const Field& field, Shape shape, std::span<double> values) override {
        return add(field, {.kind = ValueKind::numbers,
                           .shape = shape,
                           .numbers = {values.begin(), values.end()}});
    }
    bool angles(const Field& field, Shape shape, std::span<double> radians) override {
        Fields::angles(field, shape, radians);
        into_->back().value.radians.assign(radians.begin(), radians.end());
        return false;
    }
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override {
        return add(field, {.kind = ValueKind::points, .size = width, .numbers = values});
    }
    bool text(const Field& field, std::string& value) override {
        return add(field, {.kind = ValueKind::text, .texts = {value}});
    }
    bool texts(const Field& field, std::vector<std::string>& values) override {
        return add(field, {.kind = ValueKind::texts, .texts = values});
    }
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override {
        std::string name{static_cast<std::size_t>(index) < names.size() ? names[index] : ""};
        return text(field, name);
    }
    bool reference(const Field& field, std::string_view kind, Id<void>& id) override {
        return add(field, {.kind = ValueKind::reference,
                           .texts = {id ? (*name_of_)(kind, id) : "", std::string{kind}}});
    }
    std::size_t count(const Field& field, std::size_t size) override {
        add(field, {.kind = ValueKind::list, .size = size});
        return size;
    }
    void open(const Field& field, std::optional<std::size_t> position) override {
        into_->push_back({.path = table_path(path_of(field), position)});
        FieldWalker::open(field, position);
    }

private:
    bool add(const Field& field, SettingValue value) {
        into_->push_back({path_of(field), std::move(value)});
        return false;
    }

    SettingList* into_;
    const NameOf* name_of_;
};

class SettingWriter final : public FieldWalker {
public:
    SettingWriter(std::span<const SettingChange> changes, const IdOf& id_of) : id_of_{&id_of} {
        for (const SettingChange& change : changes)
            wanted_[change.path] = change.after ? &*change.after : nullptr;
    }

    bool flag(const Field& field, bool& value) override {
        const SettingValue* given = wanted(field, ValueKind::flag);
        if (given) value = given->size != 0;
        return given != nullptr;
    }
    bool numbers(const Field& field, Shape /*shape*/, std::span<double> values) override {
        const SettingValue* given = wanted(field, ValueKind::numbers);
        return given != nullptr && copy_all(given->numbers, values);
    }
    bool angles(const Field& field, Shape shape, std::span<double> radians) override {
        const SettingValue* given = wanted(field, ValueKind::numbers);
        return given != nullptr &&
               (copy_all(given->radians, radians) || Fields::angles(field, shape, radians));
    }
    bool points(const Field& field, std::size_t /*width*/, std::vector<double>& values) override {
        const SettingValue* given = wanted(field, ValueKind::points);
        if (given) values = given->numbers;
        return given != nullptr;
    }
    bool text(const Field& field, std::string& value) override {
        const SettingValue* given = wanted(field, ValueKind::text);
        return given != nullptr && copy_all(given->texts, std::span{&value, 1});
    }
    bool texts(const Field& field, std::vector<std::string>& values) override {
        const SettingValue* given = wanted(field, ValueKind::texts);
        if (given) values = given->texts;
        return given != nullptr;
    }
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override {
        std::string name;
        if (!text(field, name)) return false;
        index = find_name(names, name).value_or(index);
        return true;
    }
    bool reference(const Field& field, std::string_view kind, Id<void>& id) override {
        const SettingValue* given = wanted(field, ValueKind::reference);
        if (!given || given->texts.empty()) return false;
        id = given->texts.front().empty() ? Id<void>{} : (*id_of_)(kind, given->texts.front());
        return true;
    }
    bool present(const Field& field, bool is_present) override {
        const auto entry = wanted_.find(path_of(field));
        return entry == wanted_.end() ? is_present : entry->second != nullptr;
    }
    std::size_t count(const Field& field, std::size_t size) override {
        const SettingValue* given = wanted(field, ValueKind::list);
        return given ? given->size : size;
    }

private:
    const SettingValue* wanted(const Field& field, ValueKind kind) const {
        const auto entry = wanted_.find(path_of(field));
        const bool fits =
            entry != wanted_.end() && entry->second != nullptr && entry->second->kind == kind;
        return fits ? entry->second : nullptr;
    }

    template <class Item, std::size_t Extent>
    static bool copy_all(const std::vector<Item>& from, std::span<Item, Extent> to) {
        if (from.size() != to.size()) return false;
        std::copy(from.begin(), from.end(), to.begin());
        return true;
    }

    std::map<std::string, const SettingValue*> wanted_;
    const IdOf* id_of_;
};

}  // namespace

std::string to_string(const Subject& subject, std::string_view path) {
    std::string text = subject.table;
    for (const std::string_view part : {std::string_view{subject.name}, path})
        if (!part.empty()) text.append(".").append(part);
    return text;
}

const SettingValue* find_setting(const SettingList& settings, std::string_view path) {
    const auto found = std::find_if(settings.begin(), settings.end(),
                                    [&](const Setting& setting) { return setting.path == path; });
    return found == settings.end() ? nullptr : &found->value;
}

bool is_within(std::string_view path, std::string_view table) {
    if (table.empty() || path == table) return true;
    return path.starts_with(table) && (path[table.size()] == '.' || path[table.size()] == '[');
}

void compare(const Subject& subject, const SettingList& before, const SettingList& after,
             SettingChanges& changes) {
    if (before == after) return;
    for (const Setting& setting : before)
        if (!find_setting(after, setting.path))
            changes.push_back({subject, setting.path, setting.value, std::nullopt});
    for (const Setting& setting : after) {
        const SettingValue* old = find_setting(before, setting.path);
        if (!old)
            changes.push_back({subject, setting.path, std::nullopt, setting.value});
        else if (*old != setting.value)
            changes.push_back({subject, setting.path, *old, setting.value});
    }
}

SettingList read_settings(const Describe& describe_them, const NameOf& name_of) {
    SettingList settings(1);
    SettingReader reader{settings, name_of};
    describe_them(reader);
    return settings;
}

void write_settings(const Describe& describe_them, std::span<const SettingChange> changes,
                    const IdOf& id_of) {
    SettingWriter writer{changes, id_of};
    describe_them(writer);
}

}  // namespace panbar
