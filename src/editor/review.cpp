#include <panbar/editor/review.hpp>

#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>
#include <panbar/editor/editor.hpp>
#include <panbar/input/rebinding.hpp>

#include <algorithm>

#include "editor/tables.hpp"

namespace panbar {
namespace {

Problem warning(const char* code, std::string field, std::string message) {
    return {.severity = Severity::warning,
            .field = std::move(field),
            .code = code,
            .message = std::move(message)};
}

/// Reviews one camera or zone.
class Reviewer {
public:
    Reviewer(const Director& director, Subject subject, Problems& problems)
        : director_{&director}, subject_{std::move(subject)}, problems_{&problems} {}

    void review_camera(CameraId id) {
        const VirtualCamera& camera = *director_->settings(id);
        detail::append(*problems_, check(camera));
        for (std::size_t i = 0; i < camera.blends_from.size(); ++i)
            if (!director_->settings(camera.blends_from[i].camera))
                add("CAM001", item("blends_from", i), "names no camera, so it is never used");
        if (camera.bounds) need_area("bounds", *camera.bounds);
        if (camera.confine && camera.confine->box) {
            // The view of a 2D camera has no depth to confine.
            Box box = *camera.confine->box;
            if (camera.lens.is_2d()) box.most.z = box.least.z + 1;
            need_volume("confine.box", box);
        }
        if (camera.follow) need_target("follow", camera.follow->target);
        if (camera.offset_follow) need_target("offset_follow", camera.offset_follow->target);
        if (camera.orbit) need_target("orbit", camera.orbit->target);
        if (camera.arm) need_target("arm", camera.arm->target);
        if (camera.group)
            for (std::size_t i = 0; i < camera.group->members.size(); ++i)
                need_target(item("group.members", i), camera.group->members[i].target);
        // A stage that aims falls back on what the camera's body follows.
        const auto need_aim = [&](const char* path, TargetId own) {
            if (own || !camera.group) need_target(path, own ? own : director_->target_of(id));
        };
        if (camera.look_at) need_aim("look_at", camera.look_at->target);
        if (camera.compose) need_aim("compose", camera.compose->target);
    }

    void review_zone(ZoneId id) {
        const Zone& zone = *director_->settings(id);
        if (!director_->settings(zone.camera))
            add("CAM002", "camera", "the zone has no camera, so it does nothing");
        else if (director_->name(director_->target_of(id)).empty())
            add("CAM004", "target", "neither the zone nor its camera has a target to enter it");
        if (zone.box)
            need_volume("box", *zone.box);
        else
            need_area("area", zone.area);
        if (zone.bounds) need_area("bounds", *zone.bounds);
    }

    void review_output(OutputId id) {
        if (!director_->active(id) && director_->trauma(id) > 0)
            add("CAM001", {}, "it is being shaken, but has no camera");
    }

private:
    static std::string item(std::string list, std::size_t position) {
        return list.append("[").append(std::to_string(position)).append("]");
    }
    void add(const char* code, std::string_view path, const char* message) {
        problems_->push_back(warning(code, to_string(subject_, path), message));
    }
    void need_area(const char* path, Rect rect) {
        if (rect.width <= 0 || rect.height <= 0)
            add("CAM003", path, "the rectangle is empty, so it does nothing");
    }
    void need_volume(const char* path, const Box& box) {
        const Vec3 size = box.most - box.least;
        if (std::min({size.x, size.y, size.z}) <= 0) add("CAM003", path, "the box is empty");
    }
    void need_target(std::string_view path, TargetId target) {
        if (director_->name(target).empty())
            add("CAM004", path, target ? "its target was removed" : "it has no target");
    }

    const Director* director_;
    Subject subject_;
    Problems* problems_;
};

Problems review_things(const Director& director, const Editor* editor) {
    Problems problems;
    const auto each = [&](const char* table, auto ids, auto review_one) {
        for (const auto id : ids) {
            Subject subject{table, std::string{director.name(id)}};
            if (editor && !editor->has(subject)) continue;
            Reviewer reviewer{director, std::move(subject), problems};
            (reviewer.*review_one)(id);
        }
    };
    each("outputs", director.outputs(), &Reviewer::review_output);
    each("cameras", director.cameras(), &Reviewer::review_camera);
    each("zones", director.zones(), &Reviewer::review_zone);
    return problems;
}

bool fire_alike(const Trigger& a, const Trigger& b) {
    if (a.type != b.type) return false;
    switch (a.type) {
    case TriggerType::hold: return a.time == b.time;
    case TriggerType::multi_tap: return a.taps == b.taps;
    case TriggerType::sequence: return a.steps == b.steps;
    default: return true;
    }
}

bool are_on_together(const Action& a, const Action& b) {
    return a.contexts.empty() || b.contexts.empty() ||
           std::find_first_of(a.contexts.begin(), a.contexts.end(), b.contexts.begin(),
                              b.contexts.end(), same_name) != a.contexts.end();
}

struct BindingUse {
    Bindable target;
    std::size_t position;
    const Action* action;
    Binding binding;
};

bool collide(const BindingUse& a, const BindingUse& b, const Input* input) {
    return a.target != b.target && a.action->group == b.action->group &&
           same_input(a.binding, b.binding, input) &&
           fire_alike(a.action->trigger, b.action->trigger) &&
           are_on_together(*a.action, *b.action);
}

std::string field_of(const BindingUse& use) {
    const Direction direction = use.target.direction;
    return to_string({"actions", use.action->name},
                     direction == Direction::none ? "bindings" : direction_name(direction)) +
           "[" + std::to_string(use.position) + "]";
}

}  // namespace

Problems review(const ActionMap& map, const Input* input) {
    Problems problems;
    std::vector<BindingUse> uses;
    for (const Bindable target : map.bindables()) {
        const std::span<const Binding> list = map.bindings(target);
        for (std::size_t i = 0; i < list.size(); ++i) {
            // Any number of actions may read where the cursor is, or how the hand has moved.
            const Control control = list[i].control;
            if (nature_of(control) == Nature::position ||
                (nature_of(control) == Nature::amount && control.kind != ControlKind::wheel))
                continue;
            const BindingUse use{target, i, map.get(target.action), list[i]};
            if (uses.size() == most_reviewed_bindings) {
                problems.push_back(
                    warning("INP001", field_of(use),
                            "conflicts are sought in the first 4,096 bindings only"));
                return problems;
            }
            const auto other = std::find_if(uses.begin(), uses.end(), [&](const BindingUse& old) {
                return collide(old, use, input);
            });
            if (other != uses.end())
                problems.push_back(warning("INP001", field_of(use),
                                           in_quotes(to_string(use.binding)) + " also sets off " +
                                               in_quotes(map.name_of(other->target))));
            uses.push_back(use);
        }
    }
    return problems;
}

Problems review(const Director& director) { return review_things(director, nullptr); }

Problems review(const Editor& editor) {
    const Parts& parts = editor.parts();
    Problems problems = parts.input ? review(parts.input->map(), parts.input) : Problems{};
    if (parts.director) detail::append(problems, review_things(*parts.director, &editor));
    return problems;
}

}  // namespace panbar
