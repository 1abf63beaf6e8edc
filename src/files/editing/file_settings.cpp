#include "files/editing/file_settings.hpp"

#include "files/toml_fields.hpp"

namespace panbar::detail {
namespace {

/// Reads settings from a table, and gives them as a list.
SettingList read_table(const toml::table& table, const Describe& describe_them) {
    std::vector<std::string> names;
    Problems ignored;
    std::vector<Project::Place> places;
    TomlFields fields{
        table,
        [&](std::string_view /*kind*/, const std::string& name, std::string& /*why*/) {
            names.push_back(name);
            return Id<void>{static_cast<std::uint32_t>(names.size() - 1)};
        },
        ignored, places};
    describe_them(fields);
    return read_settings(describe_them, [&](std::string_view /*kind*/, Id<void> id) {
        // Any other id is a default, and the only thing that is there by default is this output.
        return id.index < names.size() ? names[id.index] : std::string{"main"};
    });
}

template <class Settings>
SettingList read_named(const toml::table& table) {
    Settings settings;
    return read_table(table, [&](Fields& fields) { describe(fields, settings); });
}

struct NamedTable {
    const char* key;
    SettingList (*read)(const toml::table&);
};

constexpr std::array<NamedTable, 5> named_tables{{{"contexts", read_named<Context>},
                                                  {"actions", read_named<Action>},
                                                  {"outputs", read_named<Output>},
                                                  {"cameras", read_named<VirtualCamera>},
                                                  {"zones", read_named<Zone>}}};

std::map<Subject, SettingList> read_unnamed(const toml::table& root) {
    Project project;
    std::map<Subject, SettingList> tables;
    for (Setting& setting :
         read_table(root, [&](Fields& fields) { describe_unnamed(fields, project); })) {
        if (setting.path.empty()) continue;
        const std::size_t dot = std::min(setting.path.find('.'), setting.path.size());
        const Subject subject{setting.path.substr(0, dot)};
        setting.path.erase(0, dot + 1);
        tables[subject].push_back(std::move(setting));
    }
    return tables;
}

}  // namespace

const toml::table* table_of(const toml::table& root, const Subject& subject) {
    const toml::node* node = find_key(root, subject.table);
    const toml::table* table = node ? node->as_table() : nullptr;
    if (!table || subject.name.empty()) return table;
    node =
        has_exact_names(subject.table) ? table->get(subject.name) : find_key(*table, subject.name);
    return node ? node->as_table() : nullptr;
}

SettingList settings_in(const toml::table& root, const Subject& subject) {
    if (subject.name.empty()) return read_unnamed(root)[subject];
    if (const toml::table* table = table_of(root, subject))
        for (const NamedTable& kind : named_tables)
            if (subject.table == kind.key) return kind.read(*table);
    return {};
}

FileSettings::FileSettings(const toml::table& root) : settings{read_unnamed(root)} {
    for (const auto& [subject, list] : settings) order.push_back(subject);
    for (const NamedTable& kind : named_tables) {
        const toml::table* all = table_of(root, {kind.key});
        if (!all) continue;
        for (const TomlEntry& entry : entries_of(*all)) {
            if (!entry.value->is_table()) continue;
            order.push_back({kind.key, std::string{entry.key->str()}});
            settings[order.back()] = kind.read(*entry.value->as_table());
        }
    }
}

const SettingList& FileSettings::of(const Subject& subject) const {
    static const SettingList none;
    const auto found = settings.find(subject);
    return found == settings.end() ? none : found->second;
}

}  // namespace panbar::detail
