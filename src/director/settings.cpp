// The fields of the settings that are not a camera's own or a stage's.

#include <panbar/director/accessibility.hpp>
#include <panbar/director/blend.hpp>
#include <panbar/director/output.hpp>
#include <panbar/director/shake.hpp>
#include <panbar/director/zone.hpp>

#include "director/admission.hpp"
#include "director/rigging.hpp"

namespace panbar {
namespace {

constexpr double longest_effect = 86400;

// `Shake` and `Handheld` move a view in the same ways.
void describe_wobble(Fields& fields, auto& settings) {
    fields({"offset", "units", 0, world_limit, "The most move across, down and into the picture."},
           settings.offset);
    fields.angle({"angle", "degrees", 0, 180, "The most roll."}, settings.angle);
    fields.angle({"turn", "degrees", 0, 90, "The most yaw and pitch, in perspective."},
                 settings.turn);
    fields({"frequency", "1/s", 0, 1000, "New directions per second."}, settings.frequency);
}

}  // namespace

void describe(Fields& fields, Accessibility& accessibility) {
    fields({"shake_scale", "", 0, Accessibility::most_shake_scale,
            "Scales all camera shake; 0 turns it off."},
           accessibility.shake_scale);
    fields({.key = "reduce_motion", .help = "Turns off camera shake and lookahead."},
           accessibility.reduce_motion);
}

void describe(Fields& fields, Blend& blend) {
    fields({"time", "s", 0, longest_effect, "How long it takes; 0 cuts."}, blend.time);
    fields({.key = "curve", .help = "How it speeds up and slows down."}, blend.curve, ease_names());
    fields({"keys", "", -10, 10, "Points [time, value] for a curve of your own."}, blend.keys);
    fields({.key = "carry_velocity", .help = "Starts at the speed that the view had."},
           blend.carry_velocity);
    fields({.key = "swing", .help = "In 3D, goes round the subject and not through it."},
           blend.swing);
    fields(
        {.key = "confined", .help = "Keeps the view within the new camera's limits all the way."},
        blend.confined);
}

void describe(Fields& fields, BlendFrom& from) {
    fields({.key = "camera", .help = "The camera that the view comes from."}, from.camera,
           "camera");
    describe(fields, from.blend);
}

void describe(Fields& fields, Shake& shake) {
    fields({"decay", "1/s", 0, 1000, "Trauma lost per second."}, shake.decay);
    describe_wobble(fields, shake);
    fields({"exponent", "", 0, 16, "Shake is trauma to this power."}, shake.exponent);
    fields({"impulse_gain", "", 0, 1000, "Scales what the camera feels of impulses."},
           shake.impulse_gain);
    fields({.key = "confined", .help = "Keeps the shaken view within the camera's limits."},
           shake.confined);
    fields({.key = "seed", .help = "Picks the noise."}, shake.seed);
}

void describe(Fields& fields, Handheld& handheld) { describe_wobble(fields, handheld); }

void describe(Fields& fields, Impulse& impulse) {
    fields({.key = "position", .unit = "units", .help = "Where it strikes."}, impulse.position);
    fields({.key = "push", .unit = "units", .help = "The first push there."}, impulse.push);
    fields({"radius", "units", 0, world_limit, "Where it is no longer felt; 0 is nowhere."},
           impulse.radius);
    fields({"time", "s", 0, longest_effect, "How long it rings."}, impulse.time);
    fields({"frequency", "1/s", 0, 1000, "Swings per second."}, impulse.frequency);
}

void describe(Fields& fields, Zone& zone) {
    fields({.key = "enabled", .help = "Whether it can be entered."}, zone.enabled);
    fields({.key = "camera", .help = "The camera that it lifts."}, zone.camera, "camera");
    fields({.key = "target", .help = "Who enters it; none is its camera's target."}, zone.target,
           "target");
    fields({.key = "area", .unit = "units", .help = "The rectangle, in the zone's own space."},
           zone.area);
    detail::describe_box(
        fields,
        {.key = "box", .unit = "units", .help = "For 3D: the least x, y and z, and then the size."},
        zone.box);
    fields({.key = "position", .unit = "units", .help = "The origin of the zone's space."},
           zone.position);
    fields.angle({.key = "angle", .unit = "degrees", .help = "How the zone's space is turned."},
                 zone.angle);
    fields({.key = "ride", .help = "A target that carries it."}, zone.ride, "target");
    fields({.key = "priority", .help = "What it lifts the camera to."}, zone.priority);
    fields({"zoom", "px/unit", 0, most_zoom, "The camera's zoom inside; 0 leaves it."}, zone.zoom);
    fields.angle({"fov", "degrees", 0, 179, "The camera's field of view inside; 0 leaves it."},
                 zone.fov);
    fields({.key = "bounds", .unit = "units", .help = "The camera's bounds inside."}, zone.bounds);
}

void describe(Fields& fields, Output& output) {
    describe(fields, output.lens);
    fields({.key = "pixel_snap", .help = "Draws from a whole pixel."}, output.pixel_snap);
    fields({"resolution", "px", 0, 65536, "A fixed size for the picture; 0 is the viewport's."},
           output.resolution);
    fields({.key = "whole_scale", .help = "Scales a fixed resolution by a whole number."},
           output.whole_scale);
}

Problems check(const Zone& zone) { return detail::range_problems("zones", zone); }
Problems check(const Output& output) { return detail::range_problems("outputs", output); }

}  // namespace panbar
