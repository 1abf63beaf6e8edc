#include <panbar/director/virtual_camera.hpp>

#include <panbar/director/stage.hpp>

#include "director/admission.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace panbar {
namespace {

/// A kind of stage that a camera has a field for.
struct BuiltInStage {
    Field field;
    bool needs_3d;
    void (*visit)(Fields& fields, const Field& field, VirtualCamera& camera);
    /// Null if the camera has none.
    std::shared_ptr<const Stage> (*make)(const VirtualCamera& camera);
};

/// The field is an optional of settings that have a `describe` and a `make_stage`.
template <auto Member>
constexpr BuiltInStage built_in(std::string_view key, std::string_view help,
                                bool needs_3d = false) {
    return {{.key = key, .help = help},
            needs_3d,
            [](Fields& fields, const Field& field, VirtualCamera& camera) {
                fields(field, camera.*Member);
            },
            [](const VirtualCamera& camera) -> std::shared_ptr<const Stage> {
                const auto& settings = camera.*Member;
                return settings ? make_stage(*settings) : nullptr;
            }};
}

/// Within a phase, they run in this order.
constexpr std::array built_in_stages{
    built_in<&VirtualCamera::follow>("follow", "Moves the camera after a target."),
    built_in<&VirtualCamera::offset_follow>("offset_follow",
                                            "Holds the camera at an offset from a target."),
    built_in<&VirtualCamera::orbit>(
        "orbit", "Swings the camera round a target as the player looks.", /*needs_3d=*/true),
    built_in<&VirtualCamera::arm>("arm", "Holds the camera over a target's shoulder.",
                                  /*needs_3d=*/true),
    built_in<&VirtualCamera::rail>("rail", "Carries the camera along a spline."),
    built_in<&VirtualCamera::group>("group", "Keeps several targets on screen."),
    built_in<&VirtualCamera::look_at>("look_at", "Turns the camera to a target.",
                                      /*needs_3d=*/true),
    built_in<&VirtualCamera::compose>("compose",
                                      "Turns the camera to keep a target in a part of the picture.",
                                      /*needs_3d=*/true),
    built_in<&VirtualCamera::collision>("collision", "Keeps the camera out of walls.",
                                        /*needs_3d=*/true),
    built_in<&VirtualCamera::confine>("confine", "Keeps the camera in a box or a polygon."),
};

void check_blend_keys(const Blend& blend, const std::string& path, Problems& problems) {
    double last = 0;
    const bool rising = std::all_of(blend.keys.begin(), blend.keys.end(), [&](Vec2 key) {
        return key.x > std::exchange(last, key.x) && key.x < 1;
    });
    if (!rising)
        problems.push_back({.field = path + ".keys",
                            .message = "the keys' times must rise, from above 0 to below 1"});
    if (blend.keys.size() > Blend::most_keys)
        problems.push_back(
            {.field = path + ".keys",
             .message = "may have at most " + std::to_string(Blend::most_keys) + " keys"});
}

void check_stage(const Stage& stage, const std::string& path, Problems& problems) {
    Problems own;
    stage.check(own);
    for (Problem& problem : own) {
        problem.field = problem.field.empty() ? path : path + "." + problem.field;
        problems.push_back(std::move(problem));
    }
}

}  // namespace

void describe(Fields& fields, VirtualCamera& camera) {
    static constexpr std::array<std::string_view, 2> domains{"real", "game"};
    fields({.key = "enabled", .help = "Whether it may be shown."}, camera.enabled);
    fields({.key = "priority", .help = "The enabled camera with the highest is active."},
           camera.priority);
    describe(fields, camera.lens, /*zoom_may_be_zero=*/true);
    fields({.key = "position", .unit = "units", .help = "Where it is before its stages move it."},
           camera.position);
    fields.angle({.key = "yaw", .unit = "degrees", .help = "Turns a 3D camera left."},
                 camera.angles.yaw);
    fields.angle({.key = "pitch", .unit = "degrees", .help = "Tilts a 3D camera up."},
                 camera.angles.pitch);
    fields.angle({.key = "roll", .unit = "degrees", .help = "Turns it about its line of sight."},
                 camera.angles.roll);
    fields({.key = "ride", .help = "A target that carries it."}, camera.ride, "target");
    fields({.key = "bounds", .unit = "units", .help = "The rectangle that the view stays in."},
           camera.bounds);
    fields({.key = "output", .help = "The picture that it is for; none is the main one."},
           camera.output, "output");
    fields({.key = "time_domain", .help = "The time that its blends and shake count."},
           camera.time_domain, domains);
    fields({.key = "blend", .help = "How the view comes to this camera."}, camera.blend);
    fields.list({.key = "blends_from", .help = "Other blends, for coming from certain cameras."},
                camera.blends_from);
    fields({.key = "shake", .help = "What trauma does to the view."}, camera.shake);
    fields({.key = "handheld", .help = "A steady drift, as if someone held it."}, camera.handheld);
    for (const BuiltInStage& stage : built_in_stages) stage.visit(fields, stage.field, camera);
}

Problems check(const VirtualCamera& camera) {
    Problems problems = detail::range_problems("cameras", camera);
    // Stages may count on numbers that are in range.
    if (has_errors(problems)) return problems;
    const std::string path = "cameras." + camera.name + ".";
    check_blend_keys(camera.blend, path + "blend", problems);
    for (std::size_t i = 0; i < camera.blends_from.size(); ++i)
        check_blend_keys(camera.blends_from[i].blend,
                         path + "blends_from[" + std::to_string(i) + "]", problems);
    for (const BuiltInStage& kind : built_in_stages) {
        const auto stage = kind.make(camera);
        if (!stage) continue;
        const std::string field = std::string{path}.append(kind.field.key);
        check_stage(*stage, field, problems);
        if (kind.needs_3d && camera.lens.is_2d())
            problems.push_back({.severity = Severity::warning,
                                .field = field,
                                .message = "does nothing under a 2D lens: give the camera a fov"});
    }
    for (const auto& stage : camera.stages) {
        if (stage) check_stage(*stage, path + "stages", problems);
    }
    return problems;
}

std::vector<std::shared_ptr<const Stage>> make_stages(const VirtualCamera& camera) {
    std::vector<std::shared_ptr<const Stage>> stages;
    const auto add = [&stages](const std::shared_ptr<const Stage>& stage) {
        if (!stage) return;
        const auto later = [&](const auto& other) { return other->phase() > stage->phase(); };
        stages.insert(std::find_if(stages.begin(), stages.end(), later), stage);
    };
    for (const BuiltInStage& kind : built_in_stages) add(kind.make(camera));
    for (const auto& stage : camera.stages) add(stage);
    return stages;
}

}  // namespace panbar
