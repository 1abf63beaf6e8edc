#include "editor/tables.hpp"

#include <panbar/director/director.hpp>
#include <panbar/input/input.hpp>

#include <algorithm>

namespace panbar::detail {
namespace {

template <class Settings>
Id<Settings> find_thing(const Director& director, std::string_view name) {
    if constexpr (std::is_same_v<Settings, VirtualCamera>)
        return director.find_camera(name);
    else if constexpr (std::is_same_v<Settings, Zone>)
        return director.find_zone(name);
    else
        return director.find_output(name);
}

template <class Kind>
Id<void> untyped(Id<Kind> id) {
    return {id.index, id.generation};
}

/// Whether a batch brings in its subject (true) or takes it away (false).
std::optional<bool> existence(std::span<const SettingChange> batch) {
    for (const SettingChange& change : batch)
        if (change.path.empty()) return change.after.has_value();
    return std::nullopt;
}

}  // namespace

void Tables::attach(std::string name, Editor::Table table) {
    require(!has_table(name), "the editor already has a table of this name");
    attached_.emplace_back(std::move(name), std::move(table));
}

const Editor::Table* Tables::attached(std::string_view name) const {
    for (const auto& [key, table] : attached_)
        if (key == name) return &table;
    return nullptr;
}

bool Tables::has_table(std::string_view table) const {
    if (table == "actions" || table == "contexts") return parts_.input != nullptr;
    if (table == "outputs" || table == "cameras" || table == "zones")
        return parts_.director != nullptr;
    return attached(table) != nullptr;
}

/// Calls `use` with the settings of a thing that has a name, if it is there.
template <class Use>
void Tables::with_settings(const Subject& subject, const Use& use) const {
    if (!has_table(subject.table)) return;
    const auto give = [&](const auto* settings) {
        if (settings) use(*settings);
    };
    const Director* director = parts_.director;
    const ActionMap* map = parts_.input ? &parts_.input->map() : nullptr;
    if (map && subject.table == "actions") give(map->get(map->find(subject.name)));
    if (map && subject.table == "contexts") give(map->get(map->find_context(subject.name)));
    if (!director) return;
    if (subject.table == "outputs") give(director->settings(director->find_output(subject.name)));
    if (subject.table == "cameras") give(director->settings(director->find_camera(subject.name)));
    if (subject.table == "zones") give(director->settings(director->find_zone(subject.name)));
}

// The names of actions and contexts ignore letter case.
Subject Tables::as_spelled(const Subject& subject) const {
    Subject spelled = subject;
    with_settings(subject, [&](const auto& settings) { spelled.name = settings.name; });
    return spelled;
}

bool Tables::is_taken(const Subject& subject) const {
    bool found = subject.name.empty() && attached(subject.table) != nullptr;
    with_settings(subject, [&](const auto& /*settings*/) { found = true; });
    return found;
}

bool Tables::has(const Subject& subject) const {
    if (!is_taken(subject)) return false;
    return subject.table == "actions" ? !retired_.contains(as_spelled(subject))
                                      : !retired_.contains(subject);
}

std::vector<Subject> Tables::subjects() const {
    std::vector<Subject> all;
    const auto add = [&](const char* table, std::string_view name) {
        Subject subject{table, std::string{name}};
        if (!retired_.contains(subject)) all.push_back(std::move(subject));
    };
    if (parts_.input) {
        const ActionMap& map = parts_.input->map();
        for (const ActionId id : map.actions()) add("actions", map.get(id)->name);
        for (const ContextId id : map.contexts()) add("contexts", map.get(id)->name);
    }
    if (const Director* director = parts_.director) {
        for (const OutputId id : director->outputs()) add("outputs", director->name(id));
        for (const CameraId id : director->cameras()) add("cameras", director->name(id));
        for (const ZoneId id : director->zones()) add("zones", director->name(id));
    }
    for (const auto& [name, table] : attached_) add(name.c_str(), {});
    return all;
}

std::string name_in(const Director& director, std::string_view kind, Id<void> id) {
    if (kind == "target") return std::string{director.name(TargetId{id.index, id.generation})};
    if (kind == "camera") return std::string{director.name(CameraId{id.index, id.generation})};
    if (kind == "zone") return std::string{director.name(ZoneId{id.index, id.generation})};
    return std::string{director.name(OutputId{id.index, id.generation})};
}

SettingList Tables::read(const Subject& subject) const {
    FieldWalker idle;
    return read_after(subject, idle);
}

SettingList Tables::read_after(const Subject& subject, Fields& visitor) const {
    SettingList settings;
    if (!has(subject)) return settings;
    const auto keep = [&](const Describe& describe_them) {
        describe_them(visitor);
        settings = read_settings(describe_them, [&](std::string_view kind, Id<void> id) {
            return parts_.director ? name_in(*parts_.director, kind, id) : std::string{};
        });
        return false;
    };
    if (const Editor::Table* table = attached(subject.table)) (*table)(keep);
    with_settings(subject,
                  [&](auto copy) { keep([&](Fields& fields) { describe(fields, copy); }); });
    return settings;
}

void Tables::write_fields(const Describe& describe_them, Batch batch) const {
    Director* director = parts_.director;
    write_settings(describe_them, batch, [&](std::string_view kind, std::string_view name) {
        if (!director) return Id<void>{};
        if (kind == "target") return untyped(director->add_target(name));
        if (kind == "camera") return untyped(director->find_camera(name));
        if (kind == "zone") return untyped(director->find_zone(name));
        return untyped(director->find_output(name));
    });
}

template <class Settings>
void Tables::fill(Settings& settings, Batch batch) const {
    settings.name = batch.front().subject.name;
    write_fields([&](Fields& fields) { describe(fields, settings); }, batch);
}

void Tables::write_attached(Batch batch, Problems& problems) {
    const std::string& name = batch.front().subject.table;
    (*attached(name))([&](const Describe& describe_them) {
        write_fields(describe_them, batch);
        const std::size_t before = problems.size();
        RangeChecker ranges{name, problems};
        describe_them(ranges);
        return problems.size() == before;
    });
}

void Tables::write_action(ActionMap& map, Batch batch, Manner manner, Problems& problems) {
    const Subject& subject = batch.front().subject;
    const Subject spelled = as_spelled(subject);
    const std::optional<bool> wanted = existence(batch);
    const ActionId id = map.find(subject.name);
    if (!wanted.value_or(has(subject))) {
        if (!id || !wanted) return;
        if (manner.undoing && made_.erase(spelled) != 0) return map.remove(id);
        map.replace(id, {.name = spelled.name, .type = map.get(id)->type}, problems);
        retired_.insert(spelled);
        return;
    }
    Action action = wanted || !id ? Action{} : *map.get(id);
    fill(action, batch);
    if (id && map.replace(id, action, problems)) retired_.erase(spelled);
    if (!id && map.add(action, problems)) made_.insert(subject);
}

void Tables::write_actions(std::span<const Batch> batches, Manner manner, Problems& problems) {
    std::vector<Batch> own;
    for (const Batch batch : batches)
        if (const std::string& table = batch.front().subject.table;
            table == "actions" || table == "contexts")
            own.push_back(batch);
    if (own.empty()) return;

    const auto kept = std::pair{retired_, made_};
    ActionMap map = parts_.input->map();
    Problems found;
    for (const Batch batch : own) {
        const Subject& subject = batch.front().subject;
        if (subject.table == "actions") {
            write_action(map, batch, manner, found);
            continue;
        }
        // A context exists by being named, so taking it away only leaves it at its defaults.
        const Context* old = map.get(map.find_context(subject.name));
        Context context = old && !existence(batch) ? *old : Context{};
        fill(context, batch);
        map.add_context(context, found);
    }
    // A sequence may not name an action that is only there for its id.
    ActionMap in_use = map;
    for (const Subject& subject : retired_)
        if (subject.table == "actions") in_use.remove(in_use.find(subject.name));
    in_use.check(found);

    append(problems, found);
    if (has_errors(found))
        std::tie(retired_, made_) = kept;
    else
        parts_.input->set_map(map);
}

template <class Settings>
void Tables::add_missing(Batch batch, Problems& problems) {
    const Subject& subject = batch.front().subject;
    if (existence(batch) != true || is_taken(subject)) return;
    Settings settings;
    fill(settings, batch);
    // Warnings come when it is set again, with the things that it names all there.
    Problems found;
    Director& director = *parts_.director;
    if constexpr (std::is_same_v<Settings, VirtualCamera>)
        director.add_camera(std::move(settings), &found);
    else if constexpr (std::is_same_v<Settings, Zone>)
        director.add_zone(std::move(settings), &found);
    else
        director.add_output(std::move(settings), &found);
    if (has_errors(found))
        append(problems, found);
    else
        made_.insert(subject);
}

template <class Settings>
void Tables::write_thing(Batch batch, Manner manner, Problems& problems) {
    Director& director = *parts_.director;
    const Subject& subject = batch.front().subject;
    const Id<Settings> id = find_thing<Settings>(director, subject.name);
    const std::optional<bool> wanted = existence(batch);
    if (!id || (!wanted && !has(subject))) return;
    if (wanted == false && manner.undoing && made_.erase(subject) != 0) return director.remove(id);

    const Settings& old = *director.settings(id);
    Settings settings = wanted ? Settings{} : old;
    if constexpr (std::is_same_v<Settings, VirtualCamera>) settings.stages = old.stages;
    fill(settings, batch);
    // An output that is taken away only goes back to its defaults, since the game draws it.
    constexpr bool switches = requires { settings.enabled; };
    if constexpr (switches) {
        if (wanted == false) {
            director.set_enabled(id, false);
            settings = old;
            settings.enabled = false;
        }
    }
    Problems found;
    if constexpr (std::is_same_v<Settings, Zone>)
        found = director.set(id, std::move(settings));
    else
        found = director.set(id, std::move(settings), manner.ease);
    append(problems, found);
    if (has_errors(found) || !wanted) return;
    if (*wanted) retired_.erase(subject);
    if (!*wanted && switches) retired_.insert(subject);
}

void Tables::write_cameras(std::span<const Batch> batches, Manner manner, Problems& problems) {
    const auto each = [&](std::string_view table, const auto& act) {
        for (const Batch batch : batches)
            if (batch.front().subject.table == table) act(batch);
    };
    each("outputs", [&](Batch batch) { add_missing<Output>(batch, problems); });
    each("cameras", [&](Batch batch) { add_missing<VirtualCamera>(batch, problems); });
    each("zones", [&](Batch batch) { add_missing<Zone>(batch, problems); });
    each("outputs", [&](Batch batch) { write_thing<Output>(batch, manner, problems); });
    each("cameras", [&](Batch batch) { write_thing<VirtualCamera>(batch, manner, problems); });
    each("zones", [&](Batch batch) { write_thing<Zone>(batch, manner, problems); });
}

SettingChanges Tables::write(const SettingChanges& changes, Manner manner, Problems& problems) {
    std::vector<Batch> batches;
    for (auto first = changes.begin(), last = first; first != changes.end(); first = last) {
        last = std::find_if(first, changes.end(), [&](const SettingChange& change) {
            return change.subject != first->subject;
        });
        if (has_table(first->subject.table)) batches.emplace_back(first, last);
    }
    std::vector<SettingList> before;
    before.reserve(batches.size());
    for (const Batch batch : batches) before.push_back(read(batch.front().subject));

    for (const Batch batch : batches)
        if (attached(batch.front().subject.table)) write_attached(batch, problems);
    write_actions(batches, manner, problems);
    write_cameras(batches, manner, problems);

    SettingChanges made;
    for (std::size_t i = 0; i < batches.size(); ++i)
        compare(batches[i].front().subject, before[i], read(batches[i].front().subject), made);
    return made;
}

}  // namespace panbar::detail
