#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>

#include <array>
#include <cmath>

#include "replay/options.hpp"
#include "replay/verbs.hpp"

namespace panbar::detail {
namespace {

void instant_words(Words& words, Instant& instant) {
    words.time(instant.real, "a real time");
    words.time(instant.game, "a game time");
}

void end_words(Words& words, TapeLine& line) {
    line.has_end = words.more(line.has_end);
    if (line.has_end) instant_words(words, line.director.time.end);
}

void step_words(Words& words, TapeLine& line) {
    end_words(words, line);
    line.has_begin = words.keyword("from", line.has_begin);
    if (line.has_begin) instant_words(words, line.director.time.begin);
}

void show_words(Words& words, TapeLine& line) {
    line.unshown = words.keyword("none", line.unshown);
    if (line.unshown) return;
    line.director.on = words.keyword("hit_stop", line.director.on);
    end_words(words, line);
}

void hit_words(Words& words, TapeLine& line) {
    std::optional<double>& hit = line.director.hit;
    if (!words.keyword("none", !hit)) words.number(hit ? *hit : hit.emplace(), "a distance");
}

void output_option(Words& words, DirectorCall& call) {
    std::string name{words.reading() || call.output == main_output
                         ? ""
                         : words.parts().director->name(call.output)};
    if (!words.option("output", name, !name.empty()) || !words.reading()) return;
    const Id<void> found = words.find("output", name);
    call.output = {found.index, found.generation};
}

// Gives whether z was there.
bool position_words(Words& words, Vec3& position) {
    words.number(position.x, "x");
    words.number(position.y, "y");
    const bool has_z = words.more(position.z != 0 || std::signbit(position.z)) &&
                       !(words.reading() && same_name(words.peek(), "facing"));
    if (has_z) words.number(position.z, "z");
    return has_z;
}

// One angle is a 2D roll, or after x y z a yaw; then pitch and roll; four numbers are a quaternion.
Quat read_facing(Words& words, bool has_z) {
    std::size_t count = 0;
    for (const Words::Word& word : words.all()) count += word.used ? 0 : 1;
    if (count >= 4) {
        Quat rotation;
        for (double* part : {&rotation.x, &rotation.y, &rotation.z, &rotation.w})
            words.number(*part, "a part of a quaternion");
        if (rotation == Quat{0, 0, 0, 0}) words.refuse("a quaternion cannot be all zeros");
        return rotation;
    }
    Angles angles;
    words.angle(angles.yaw, "an angle");
    if (count == 1 && !has_z) return pose_2d({}, angles.yaw).rotation;
    if (count > 1) words.angle(angles.pitch, "the pitch");
    if (count > 2) words.angle(angles.roll, "the roll");
    return from_angles(
        angles, words.parts().director ? words.parts().director->conventions() : Conventions{});
}

// Playback finds the target by its name, so that looking ahead in a tape adds none.
void target_words(Words& words, TapeLine& line) {
    DirectorCall& call = line.director;
    if (!words.reading()) call.name = words.parts().director->name(call.target);
    words.word(call.name, "a target");
    if (call.name.empty()) words.refuse("a target needs a name");
    const bool has_z = position_words(words, call.position);
    if (!words.keyword("facing", call.rotation.has_value())) return;
    if (!call.rotation) {
        call.rotation = read_facing(words, has_z);
        return;
    }
    for (double part : {call.rotation->x, call.rotation->y, call.rotation->z, call.rotation->w})
        words.number(part, {});
}

/// Where a call keeps the id and the settings of a camera, a zone or an output, and
/// how one is found.
template <class Settings>
struct Thing {
    std::string_view kind;
    Id<Settings> DirectorCall::* id;
    std::shared_ptr<const Settings> DirectorCall::* settings;
    Id<Settings> (Director::*find)(std::string_view) const;
};
constexpr Thing<VirtualCamera> camera_thing{"camera", &DirectorCall::camera,
                                            &DirectorCall::camera_settings, &Director::find_camera};
constexpr Thing<Zone> zone_thing{"zone", &DirectorCall::zone, &DirectorCall::zone_settings,
                                 &Director::find_zone};
constexpr Thing<Output> output_thing{"output", &DirectorCall::output,
                                     &DirectorCall::output_settings, &Director::find_output};

template <class Settings>
void settings_words(Words& words, TapeLine& line, const Thing<Settings>& thing, Settings settings) {
    options(words, settings, !line.recorded);
    if (!words.reading()) return;
    // Without a director the names in them stand for nothing, and neither does what an edit keeps.
    if (words.parts().director)
        for (const Problem& problem : check(settings))
            if (problem.severity == Severity::error)
                words.refuse(problem.field + ": " + problem.message);
    line.director.*thing.settings = std::make_shared<const Settings>(std::move(settings));
}

template <class Settings>
void refuse_if_taken(Words& words, const std::string& name, const Thing<Settings>& thing) {
    const Director* director = words.parts().director;
    if (director && words.reading() && (director->*thing.find)(name))
        words.refuse("the name " + in_quotes(name) + " is taken");
}

template <const auto& Which>
void add_words(Words& words, TapeLine& line) {
    const auto& given = line.director.*Which.settings;
    auto settings = given ? *given : std::remove_cvref_t<decltype(*given)>{};
    if (!words.reading()) settings.name = words.parts().director->name(line.director.*Which.id);
    words.word(settings.name, "a name");
    refuse_if_taken(words, settings.name, Which);
    settings_words(words, line, Which, std::move(settings));
}

// The thing may be gone or renamed by now, so a call carries the name that it had.
template <class Kind>
void former_name(Words& words, DirectorCall& call, Id<Kind>& id, std::string_view kind) {
    words.word(call.name, kind);
    if (!words.reading()) return;
    const Id<void> found = words.find(kind, call.name);
    id = {found.index, found.generation};
}

template <const auto& Which>
void edit_words(Words& words, TapeLine& line) {
    DirectorCall& call = line.director;
    former_name(words, call, call.*Which.id, Which.kind);
    const auto* now = (call.*Which.settings).get();
    if (words.reading() && words.parts().director)
        now = words.parts().director->settings(call.*Which.id);
    auto settings = now ? *now : std::remove_cvref_t<decltype(*now)>{};
    if (words.more(call.length != Time{})) words.time(call.length, "the time to ease over");
    if (words.option("name", settings.name, settings.name != call.name) &&
        settings.name != call.name)
        refuse_if_taken(words, settings.name, Which);
    settings_words(words, line, Which, std::move(settings));
}

template <const auto& Which>
void remove_words(Words& words, TapeLine& line) {
    former_name(words, line.director, line.director.*Which.id, Which.kind);
}

template <const auto& Which>
void enable_words(Words& words, TapeLine& line) {
    words.name(line.director.*Which.id, Which.kind);
    words.on_off(line.director.on);
}

void named_target(Words& words, TapeLine& line) {
    DirectorCall& call = line.director;
    if (!words.reading() && call.kind == CallKind::add_target)
        call.name = words.parts().director->name(call.target);
    words.word(call.name, "a target");
}

void camera_words(Words& words, TapeLine& line) { words.name(line.director.camera, "camera"); }

void blend_length(Words& words, DirectorCall& call) {
    if (words.more(call.length != Time{})) words.time(call.length, "the blend's time");
}

void blend_words(Words& words, TapeLine& line) {
    camera_words(words, line);
    blend_length(words, line.director);
}

void release_words(Words& words, TapeLine& line) {
    blend_length(words, line.director);
    output_option(words, line.director);
}

void priority_words(Words& words, TapeLine& line) {
    camera_words(words, line);
    words.integer(line.director.priority, "the priority", INT32_MIN, INT32_MAX);
}

void aim_words(Words& words, TapeLine& line) {
    Angles& angles = line.director.angles;
    camera_words(words, line);
    words.angle(angles.yaw, "the yaw");
    words.angle(angles.pitch, "the pitch");
    if (words.more(angles.roll != 0)) words.angle(angles.roll, "the roll");
}

// `resize W H`, and `at X Y` for an output that does not start at the window's corner.
void resize_words(Words& words, TapeLine& line) {
    Rect& viewport = line.director.viewport;
    words.number(viewport.width, "the width");
    words.number(viewport.height, "the height");
    if (viewport.width < 0 || viewport.height < 0) words.refuse("a size cannot be negative");
    if (words.keyword("at", viewport.x != 0 || viewport.y != 0)) {
        words.number(viewport.x, "x");
        words.number(viewport.y, "y");
    }
    output_option(words, line.director);
}

void shake_words(Words& words, TapeLine& line) {
    words.number(line.director.trauma, "the trauma");
    output_option(words, line.director);
}

void accessibility_words(Words& words, TapeLine& line) {
    if (words.reading() && words.parts().director)
        line.director.accessibility = words.parts().director->accessibility();
    options(words, line.director.accessibility, !line.recorded);
}

void world_words(Words& words, TapeLine& line) {
    if (words.reading() && words.parts().director)
        line.director.conventions = words.parts().director->conventions();
    options(words, line.director.conventions, true);
}

constexpr Role directs = Role::director;
constexpr std::array director_table{
    Verb{"step", directs, CallKind::step, step_words},
    Verb{"target", directs, CallKind::move, target_words},
    Verb{"show", directs, CallKind::update, show_words},
    Verb{"hit", directs, CallKind::cast, hit_words},
    Verb{"at", directs, CallKind::set_time, end_words},
    Verb{"resume", directs, CallKind::resume_at, end_words},
    Verb{"teleport", directs, CallKind::teleport, target_words},
    Verb{"aim", directs, CallKind::set_look, aim_words},
    Verb{"aim_ahead", directs, CallKind::set_look_remainder, aim_words},
    Verb{"resize", directs, CallKind::set_viewport, resize_words},
    Verb{"blend", directs, CallKind::blend_to, blend_words},
    Verb{"cut", directs, CallKind::cut, camera_words},
    Verb{"release", directs, CallKind::release, release_words},
    Verb{"stop", directs, CallKind::stop_blend,
         [](Words& w, TapeLine& l) { output_option(w, l.director); }},
    Verb{"shake", directs, CallKind::shake, shake_words},
    Verb{"impulse", directs, CallKind::impulse,
         [](Words& w, TapeLine& l) { options(w, l.director.impulse, !l.recorded); }},
    Verb{"priority", directs, CallKind::set_priority, priority_words},
    Verb{"snap", directs, CallKind::snap, camera_words},
    Verb{"origin", directs, CallKind::shift_origin,
         [](Words& w, TapeLine& l) { position_words(w, l.director.position); }},
    Verb{"accessibility", directs, CallKind::set_accessibility, accessibility_words},
    Verb{"world", directs, CallKind::set_conventions, world_words},
    Verb{"camera", directs, CallKind::enable_camera, enable_words<camera_thing>},
    Verb{"zone", directs, CallKind::enable_zone, enable_words<zone_thing>},
    Verb{"add target", directs, CallKind::add_target, named_target},
    Verb{"add camera", directs, CallKind::add_camera, add_words<camera_thing>},
    Verb{"add zone", directs, CallKind::add_zone, add_words<zone_thing>},
    Verb{"add output", directs, CallKind::add_output, add_words<output_thing>},
    Verb{"edit camera", directs, CallKind::set_camera, edit_words<camera_thing>},
    Verb{"edit zone", directs, CallKind::set_zone, edit_words<zone_thing>},
    Verb{"edit output", directs, CallKind::set_output, edit_words<output_thing>},
    Verb{"remove target", directs, CallKind::remove_target, named_target},
    Verb{"remove camera", directs, CallKind::remove_camera, remove_words<camera_thing>},
    Verb{"remove zone", directs, CallKind::remove_zone, remove_words<zone_thing>},
    Verb{"remove output", directs, CallKind::remove_output, remove_words<output_thing>},
};

}  // namespace

std::span<const Verb> director_verbs() { return director_table; }

}  // namespace panbar::detail
