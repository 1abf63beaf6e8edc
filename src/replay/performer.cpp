#include "replay/performer.hpp"

#include <panbar/input/input.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "replay/spelling.hpp"

namespace panbar::detail {
namespace {

/// Changes pile up until an update, so with frames this far apart one is made between them.
constexpr int most_lines_an_update = 4'096;

/// What a player's settings hold, as against what a game decides.
bool is_preference(const Verb& verb) {
    return verb.is(InputCallType::set_bindings) || verb.is(InputCallType::set_look) ||
           verb.is(InputCallType::set_devices) || verb.is(InputCallType::set_rumble_settings) ||
           verb.is(InputCallType::set_touch) || verb.is(CallKind::set_accessibility);
}

bool changes_settings(const TapeLine& line) {
    const Verb& verb = *line.verb;
    const DirectorCall& call = line.director;
    return is_preference(verb) || verb.is(InputCallType::set_device_info) ||
           verb.is(Mark::format) || verb.is(CallKind::set_conventions) ||
           (verb.role == Role::director &&
            (call.camera_settings || call.zone_settings || call.output_settings));
}

std::size_t things_in(const Director& director) {
    return director.targets().size() + director.cameras().size() + director.zones().size() +
           director.outputs().size();
}

}  // namespace

Performer::Performer(const Parts& parts, Tape tape, PlaybackSettings settings)
    : parts_{parts},
      tape_{std::move(tape)},
      settings_{std::move(settings)},
      survey_{survey(tape_, parts.input)},
      reader_{tape_, settings_.events_only ? Parts{.input = parts.input} : parts},
      failed_{has_errors(survey_.problems)} {
    require(settings_.fps > 0 && settings_.fps <= 1e6,
            "PlaybackSettings::fps is above 0 and at most a million");
    require(settings_.step >= Time{} && settings_.step < never,
            "PlaybackSettings::step cannot be negative");
    require(parts.input != nullptr || !settings_.events_only,
            "PlaybackSettings::events_only needs an Input");
    reader_.set_recording(survey_.is_recording);
    if (parts.director) most_things_ = things_in(*parts.director) + Tape::max_added;
    if (parts.input) parts.input->set_replaying(survey_.is_recording);
    if (failed_ || !parts.director || survey_.is_recording || settings_.events_only) return;
    for (const Survey::Target& target : survey_.targets) parts.director->add_target(target.name);
    if (!survey_.has_steps) stand_in_.emplace(tape_, survey_, *parts.director, settings_.step);
}

Performer::~Performer() {
    if (parts_.input) parts_.input->set_replaying(false);
}

bool Performer::refuse(int line, std::string message) {
    if (foreign_) message += "; the recording was made with another project";
    survey_.problems.push_back({.file = tape_.name, .line = line, .message = std::move(message)});
    failed_ = true;
    return false;
}

bool Performer::hash_holds(int line, std::optional<std::uint64_t> hash) {
    const std::uint64_t actual = hash ? state_hash(parts_) : 0;
    if (!hash || *hash == actual) return true;
    std::string message = "the state hash differs: the tape has ";
    append_hash(message, *hash);
    append_hash(message.append(" and this run has "), actual);
    return refuse(line, std::move(message));
}

Instant Performer::reach(Time time) const {
    if (!parts_.input) return {time, time};
    parts_.input->evaluate_to(time);
    return {time, parts_.input->clock().game_at(time)};
}

Time Performer::next_own_frame() const {
    if (survey_.has_frames || survey_.is_recording) return never;
    const double ns = std::round(static_cast<double>(progress_.frames) * 1e9 / settings_.fps);
    return ns < static_cast<double>(survey_.length.ns) ? Time{static_cast<std::int64_t>(ns)}
                                                       : survey_.length;
}

// A frame or a call at a time needs the step that covers that time, which may end after it.
void Performer::run_steps(Time time, bool covering) {
    while (stand_in_ && progress_.stepped.real < time) {
        const Time end = stand_in_->step_end(progress_.stepped.real, next_own_frame());
        if (!covering && end >= time) return;
        Instant now = reach(std::min(end, time));
        if (end > time) now = {end, parts_.input ? parts_.input->clock().game_at(end) : end};
        stand_in_->move_targets(end);
        parts_.director->step({std::exchange(progress_.stepped, now), now});
    }
}

void Performer::update(Time time) {
    progress_.lines_since_update = 0;
    if (!parts_.input) return;
    if (!settings_.events_only) reach(time);
    parts_.input->update(time);
    if (!settings_.events_only) parts_.input->devices();
    if (settings_.on_update) settings_.on_update();
}

void Performer::run_frame(Time time) {
    run_steps(time, true);
    update(time);
    if (parts_.director && !progress_.shown && !settings_.events_only)
        parts_.director->update(reach(time));
    progress_.shown = false;
    progress_.frame_time = time;
    ++progress_.frames;
}

// A recording says how the player's settings differ from the defaults, so it starts from those.
void Performer::start_recording(const TapeLine& line) const {
    if (Input* input = parts_.input) {
        for (int player = 0; player < input->players(); ++player) {
            input->player(player).set_look({});
            input->player(player).set_rumble_settings({});
        }
        if (line.time == Time{}) input->set_touch(input->settings().touch);
    }
    Director* director = parts_.director;
    if (!director) return;
    if (director->accessibility() != Accessibility{}) director->set_accessibility({});
    // Inside a game, the viewports are among the calls that it makes itself.
    if (settings_.events_only) return;
    for (const OutputId id : director->outputs())
        if (line.time == Time{} && director->viewport(id) != first_viewport)
            director->set_viewport(first_viewport, id);
}

bool Performer::play_mark(const TapeLine& line) {
    switch (static_cast<Mark>(line.verb->kind)) {
    case Mark::format: start_recording(line); return false;
    case Mark::project:
        if (foreign_ || !line.hash || *line.hash == project_hash(parts_)) return false;
        foreign_ = true;
        survey_.problems.push_back({.severity = Severity::warning,
                                    .file = tape_.name,
                                    .line = line.number,
                                    .message = "the recording was made with another project file"});
        return false;
    case Mark::update:
        run_steps(line.time, false);
        update(line.time);
        return false;
    case Mark::frame:
        run_frame(line.time);
        open_line_ = line.number;
        open_hash_ = line.hash;
        return settings_.events_only ||
               hash_holds(line.number, std::exchange(open_hash_, std::nullopt));
    case Mark::end: return false;
    }
    return false;
}

void Performer::play_director(TapeLine& line) {
    Director& director = *parts_.director;
    DirectorCall& call = line.director;
    if (call.kind == CallKind::move || call.kind == CallKind::teleport ||
        call.kind == CallKind::remove_target) {
        call.target = director.find_target(call.name);
        if (!call.target && call.kind != CallKind::remove_target)
            call.target = director.add_target(call.name);
    }
    if (stand_in_ && stand_in_->follows(line)) return;
    run_steps(line.time, true);
    const bool jumps = stand_in_ && call.kind == CallKind::move && director.placed(call.target);
    if (stand_in_) stand_in_->take(line, reader_.position());
    const Instant now = reach(line.time);
    if (call.kind == CallKind::step || call.kind == CallKind::update ||
        call.kind == CallKind::set_time || call.kind == CallKind::resume_at) {
        if (!line.has_end) call.time.end = now;
        if (!line.has_begin) call.time.begin = progress_.stepped;
    } else if (!survey_.is_recording && call.kind != CallKind::move &&
               call.kind != CallKind::cast && director.now() != now) {
        director.set_time(now);
    }
    if (call.kind == CallKind::step) progress_.stepped = call.time.end;
    progress_.shown = progress_.shown || call.kind == CallKind::update;
    if (call.kind != CallKind::update || !line.unshown) director.apply(call);
    // It takes no time, so it has a step of no length, and is no velocity in the next.
    if (jumps) director.step({progress_.stepped, progress_.stepped});
}

// Gives whether the line was a frame.
bool Performer::play(TapeLine& line) {
    const Verb& verb = *line.verb;
    if (verb.role == Role::mark) return play_mark(line);
    if (verb.role == Role::director) {
        if (!parts_.director) return false;
        play_director(line);
        if (things_in(*parts_.director) > most_things_)
            refuse(line.number, "a tape adds at most " + std::to_string(Tape::max_added) +
                                    " targets, cameras, zones and outputs");
        return false;
    }
    run_steps(line.time, verb.role == Role::input);
    if (parts_.input && verb.role == Role::event) parts_.input->push(line.events);
    reach(line.time);
    if (parts_.input && verb.role == Role::input) parts_.input->apply(line.input);
    if (parts_.device && verb.role == Role::device)
        parts_.device->apply({static_cast<HidLayer>(verb.kind), line.hid_target});
    return false;
}

// The game makes its own calls, but for those that come from outside it: the player's settings, a
// device's name, and the time that a stall lost, which is a hit-stop between two frames.
bool Performer::feed(TapeLine& line) {
    const Verb& verb = *line.verb;
    if (verb.role == Role::mark) return play_mark(line);
    if (verb.role == Role::event) parts_.input->push(line.events);
    const bool between_frames = line.time == parts_.input->now();
    const bool from_outside = verb.is(InputCallType::set_device_info) ||
                              (between_frames && verb.is(InputCallType::hit_stop)) ||
                              (between_frames && progress_.frames == 0 && is_preference(verb));
    if (from_outside && verb.role == Role::input) parts_.input->apply(line.input);
    if (from_outside && verb.role == Role::director && parts_.director)
        parts_.director->apply(line.director);
    return false;
}

// Gives whether there is a last frame to run.
bool Performer::finish() {
    progress_.ended = true;
    if (next_own_frame() != never) {
        run_frame(survey_.length);
        return true;
    }
    // What came after the last frame has happened too.
    if (!settings_.events_only &&
        (progress_.lines_since_update > 0 || survey_.length > progress_.frame_time)) {
        run_steps(survey_.length, true);
        update(survey_.length);
    }
    return false;
}

bool Performer::next_frame() {
    if (failed_) return false;
    if (open_hash_) parts_.input->devices();
    if (!hash_holds(open_line_, std::exchange(open_hash_, std::nullopt)) || progress_.ended)
        return false;
    while (line_waits_ || reader_.next()) {
        line_waits_ = true;
        TapeLine& line = reader_.line();
        if (const Time frame = next_own_frame(); frame < line.time) {
            run_frame(frame);
            return true;
        }
        if (!reader_.error().empty()) return refuse(line.number, reader_.error());
        if (settings_.on_update && !survey_.is_recording && !settings_.events_only &&
            line.time > progress_.played && progress_.lines_since_update >= most_lines_an_update) {
            run_steps(progress_.played, false);
            update(progress_.played);
        }
        line_waits_ = false;
        progress_.position = reader_.position();
        progress_.played = line.time;
        if (line.verb->role != Role::mark) ++progress_.lines_since_update;
        settings_changed_ = settings_changed_ || changes_settings(line);
        if (settings_.events_only ? feed(line) : play(line)) return true;
        if (failed_) return false;
    }
    return finish();
}

bool Performer::take_settings_change() { return std::exchange(settings_changed_, false); }

void Performer::mark(Bookmark& bookmark) const {
    bookmark.progress = progress_;
    if (stand_in_) bookmark.stand_in = stand_in_->state;
}

void Performer::go_to(const Bookmark& bookmark) {
    progress_ = bookmark.progress;
    if (stand_in_) stand_in_->state = bookmark.stand_in;
    reader_.seek(progress_.position);
    line_waits_ = false;
    if (failed_) survey_.problems.pop_back();
    failed_ = false;
}

}  // namespace panbar::detail
