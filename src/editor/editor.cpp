#include <panbar/editor/editor.hpp>

#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>
#include <panbar/input/input.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/history.hpp"
#include "editor/tables.hpp"

namespace panbar {
namespace {

Problems refusal(const Subject& subject, std::string_view path, std::string message) {
    return {{.field = to_string(subject, path), .message = std::move(message)}};
}

/// The changes that bring in a camera or a zone that is made in code.
template <class Settings>
SettingChanges creation(const Subject& subject, Settings settings, const Director& director) {
    SettingChanges changes;
    compare(subject, {},
            read_settings([&](Fields& fields) { describe(fields, settings); },
                          [&](std::string_view kind, Id<void> id) {
                              return detail::name_in(director, kind, id);
                          }),
            changes);
    return changes;
}

/// A table that every player has. Each keeps their own taste in the fields that an edit leaves
/// alone.
Editor::Table for_each_player(Input& input, auto get, auto set) {
    return [&input, get, set](const Editor::Judge& accepts) {
        for (int index = 0; index < input.players(); ++index) {
            const Player player = input.player(index);
            auto settings = (player.*get)();
            if (!accepts([&](Fields& fields) { describe(fields, settings); })) return;
            (player.*set)(settings);
        }
    };
}

/// What of `[input]` can change in a running Input.
struct RunningInput {
    TouchSettings touch;

    friend void describe(Fields& fields, RunningInput& input) { fields({"touch"}, input.touch); }
};

}  // namespace

struct Editor::State {
    explicit State(const Parts& parts) : tables{parts} {}

    SettingChanges write(const SettingChanges& changes, Problems& problems, bool undoing = false) {
        SettingChanges made =
            tables.write(changes, {.ease = drag ? Time{} : ease, .undoing = undoing}, problems);
        if (!made.empty()) ++revision;
        if (!tables.has(selected)) selected = {};
        return made;
    }

    Problems take_step(const SettingChanges& changes, std::string name = {}) {
        Problems problems;
        SettingChanges made = write(changes, problems);
        if (made.empty()) return problems;
        detail::accumulate(unsaved, made);
        if (name.empty()) name = to_string(made.front().subject, made.front().path);
        if (!drag) {
            history.add({std::move(name), std::move(made)});
            return problems;
        }
        if (drag->name.empty()) drag->name = std::move(name);
        detail::accumulate(drag->changes, made);
        return problems;
    }

    Problems create(const SettingChanges& changes) {
        const Subject& subject = changes.front().subject;
        Problems problems = take_step(changes, "add " + to_string(subject));
        if (tables.has(subject)) selected = subject;
        return problems;
    }

    Problems replay(const SettingChanges& changes, bool undoing) {
        Problems problems;
        detail::accumulate(unsaved, write(changes, problems, undoing));
        return problems;
    }

    detail::Tables tables;
    detail::History history{most_steps};
    std::optional<detail::History::Step> drag;
    SettingChanges unsaved;
    Subject selected;
    std::uint64_t revision = 0;
};

Editor::Editor(const Parts& parts) : state_{std::make_unique<State>(parts)} {
    if (Director* director = parts.director) {
        attach(
            "world", [director] { return director->conventions(); },
            [director](const Conventions& world) { director->set_conventions(world); });
        attach(
            "accessibility", [director] { return director->accessibility(); },
            [director](Accessibility wishes) { director->set_accessibility(wishes); });
    }
    if (Input* input = parts.input) {
        attach_table("look", for_each_player(*input, &Player::look, &Player::set_look));
        attach_table("rumble", for_each_player(*input, &Player::rumble_settings,
                                               &Player::set_rumble_settings));
        attach(
            "input", [input] { return RunningInput{input->touch()}; },
            [input](const RunningInput& changed) { input->set_touch(changed.touch); });
    }
}

Editor::~Editor() = default;

void Editor::attach_table(std::string name, Table table) {
    state_->tables.attach(std::move(name), std::move(table));
}

const Parts& Editor::parts() const { return state_->tables.parts(); }
std::vector<Subject> Editor::subjects() const { return state_->tables.subjects(); }
bool Editor::has(const Subject& subject) const { return state_->tables.has(subject); }
SettingList Editor::settings(const Subject& subject) const { return state_->tables.read(subject); }
std::uint64_t Editor::revision() const { return state_->revision; }
const Subject& Editor::selected() const { return state_->selected; }

void Editor::select(Subject subject) {
    state_->selected = has(subject) ? std::move(subject) : Subject{};
}

Problems Editor::edit(const Subject& subject, Fields& visitor) {
    SettingChanges changes;
    compare(subject, settings(subject), state_->tables.read_after(subject, visitor), changes);
    return state_->take_step(changes);
}

Problems Editor::set(const Subject& subject, std::string_view path,
                     std::optional<SettingValue> value) {
    if (path.empty() || !has(subject)) return refusal(subject, path, "there is no such setting");
    return state_->take_step({{subject, std::string{path}, std::nullopt, std::move(value)}});
}

Problems Editor::set_numbers(const Subject& subject, std::string_view path,
                             std::vector<double> numbers) {
    const SettingList all = settings(subject);
    const SettingValue* old = find_setting(all, path);
    if (!old) return refusal(subject, path, "there is no such setting");
    const bool fits = old->kind == SettingValue::Kind::points
                          ? numbers.size() % old->size == 0
                          : !numbers.empty() && numbers.size() == old->numbers.size();
    if (!fits) return refusal(subject, path, "it does not take so many numbers");
    if (numbers == old->numbers) return {};
    return set(subject, path, SettingValue{old->kind, old->shape, old->size, std::move(numbers)});
}

Subject Editor::unused(std::string_view table, std::string_view stem) const {
    Subject subject{std::string{table}, std::string{stem}};
    for (int number = 2; state_->tables.is_taken(subject); ++number)
        subject.name = std::string{stem}.append(std::to_string(number));
    return subject;
}

Problems Editor::add(const Subject& subject) {
    const std::string& table = subject.table;
    if ((table != "actions" && table != "contexts" && table != "cameras" && table != "zones") ||
        !state_->tables.has_table(table))
        return refusal(subject, {}, "nothing can be added to this table");
    if (subject.name.empty() || !is_utf8(subject.name))
        return refusal(subject, {}, "it needs a name, in UTF-8");
    if (has(subject)) return refusal(subject, {}, "this name is in use");
    return state_->create({{subject, {}, std::nullopt, SettingValue{}}});
}

Problems Editor::add_follow_camera(TargetId target) {
    const Director* director = parts().director;
    const Subject subject = unused("cameras", "follow");
    if (director == nullptr || director->name(target).empty())
        return refusal(subject, "follow.target", "there is no such target");
    VirtualCamera camera{.follow = Follow{.target = target}};
    if (const CameraId shown = director->active()) {
        const View view = director->camera_view(shown);
        camera.lens = view.lens();
        if (!camera.lens.is_2d()) {
            camera.angles = to_angles(view.pose().rotation, director->conventions());
            camera.angles.roll = 0;
        }
        camera.priority = std::min(director->priority(shown), 1'000'000'000) + 1;
    }
    return state_->create(creation(subject, std::move(camera), *director));
}

Problems Editor::add_zone_in_view() {
    const Director* director = parts().director;
    const Subject subject = unused("zones", "zone");
    if (!director) return refusal(subject, {}, "there is no director");
    const View& view = director->view();
    Zone zone{.camera = director->active()};
    const TargetId target = director->target_of(zone.camera);
    const bool flat = view.lens().is_2d();
    const Vec3 ahead = view.pose().position + view.forward() * (flat ? 0 : 10);
    const Vec3 middle = director->origin() +
                        (!flat && director->placed(target) ? director->position(target) : ahead);
    // About a quarter of the view's height, in round numbers.
    const double half = flat ? std::ceil(view.viewport().height / view.lens().zoom / 8) : 2;
    const Vec3 least{std::round(middle.x) - half, std::round(middle.y) - half,
                     std::round(middle.z) - half};
    if (flat)
        zone.area = {least.x, least.y, 2 * half, 2 * half};
    else
        zone.box = Box{least, least + Vec3{2, 2, 2} * half};
    return state_->create(creation(subject, std::move(zone), *director));
}

Problems Editor::remove(const Subject& subject) {
    const std::string& table = subject.table;
    if (!has(subject) || (table != "actions" && table != "cameras" && table != "zones"))
        return refusal(subject, {}, "only an action, a camera or a zone can be removed");
    SettingChanges changes;
    compare(subject, settings(subject), {}, changes);
    if (table == "cameras") {
        const SettingValue mention = detail::reference_to("camera", subject.name);
        for (const Subject& other : subjects()) {
            if (other == subject) continue;
            for (const Setting& setting : settings(other))
                if (setting.value == mention)
                    changes.push_back(
                        {other, setting.path, mention, detail::reference_to("camera", "")});
        }
    }
    return state_->take_step(changes, "remove " + to_string(subject));
}

void Editor::begin_drag() {
    if (!state_->drag) state_->drag = detail::History::Step{};
}

void Editor::end_drag() {
    if (auto drag = std::exchange(state_->drag, std::nullopt))
        state_->history.add(std::move(*drag));
}

void Editor::cancel_drag() {
    if (auto drag = std::exchange(state_->drag, std::nullopt))
        state_->replay(detail::reversed(std::move(drag->changes)), true);
}

bool Editor::dragging() const { return state_->drag.has_value(); }

Problems Editor::undo() {
    end_drag();
    const auto* step = state_->history.to_undo();
    if (!step) return {};
    state_->history.step_back();
    return state_->replay(detail::reversed(step->changes), true);
}

Problems Editor::redo() {
    end_drag();
    const auto* step = state_->history.to_redo();
    if (!step) return {};
    state_->history.step_on();
    return state_->replay(step->changes, false);
}

std::string_view Editor::undo_name() const {
    const auto* step = state_->history.to_undo();
    return step ? std::string_view{step->name} : std::string_view{};
}

std::string_view Editor::redo_name() const {
    const auto* step = state_->history.to_redo();
    return step ? std::string_view{step->name} : std::string_view{};
}

void Editor::forget_steps() {
    end_drag();
    state_->history.clear();
}

const SettingChanges& Editor::unsaved() const { return state_->unsaved; }
void Editor::mark_saved() { state_->unsaved.clear(); }

Problems Editor::load(std::string name, const SettingChanges& changes) {
    end_drag();
    Problems problems;
    SettingChanges made = state_->write(changes, problems);
    // What was unsaved is now measured from the file's new values.
    const auto same_field = [](const SettingChanges& list, const SettingChange& change) {
        return std::find_if(list.begin(), list.end(), [&](const SettingChange& other) {
            return other.path == change.path && other.subject == change.subject;
        });
    };
    for (SettingChange& edit : state_->unsaved) {
        if (const auto file = same_field(changes, edit); file != changes.end())
            edit.before = file->after;
        if (const auto live = same_field(made, edit); live != made.cend()) edit.after = live->after;
    }
    std::erase_if(state_->unsaved,
                  [](const SettingChange& edit) { return edit.before == edit.after; });
    state_->history.add({std::move(name), std::move(made)});
    return problems;
}

}  // namespace panbar
