#include "replay/stand_in.hpp"

#include <algorithm>
#include <utility>

namespace panbar::detail {
namespace {

bool may_break_step(const Verb& verb) {
    return verb.is(InputCallType::set_paused) || verb.is(InputCallType::set_time_scale) ||
           verb.is(InputCallType::hit_stop) || verb.is(InputCallType::skip) ||
           verb.is(CallKind::move) || verb.is(CallKind::teleport) ||
           verb.is(CallKind::remove_target) || verb.is(Mark::frame);
}

bool bears_on_tracks(const Verb& verb) {
    return verb.is(CallKind::move) || verb.is(CallKind::teleport) ||
           verb.is(CallKind::remove_target) || verb.is(CallKind::shift_origin);
}

}  // namespace

// The scout needs the director for its conventions, which say what `facing` means.
StandIn::StandIn(const Tape& tape, const Survey& survey, Director& director, Time step)
    : survey_{&survey},
      director_{&director},
      step_{step},
      scout_{tape, {.director = &director}},
      break_scout_{tape, {}} {
    state.tracks.resize(survey.targets.size());
    sightings_.resize(survey.targets.size());
    for (const Survey::Target& target : survey.targets)
        by_name_.emplace(target.name, by_name_.size());
}

bool StandIn::is_break(const TapeLine& line) {
    if (line.verb->is(Mark::frame)) return step_ == Time{};
    const auto named =
        line.verb->is(CallKind::move) ? by_name_.find(line.director.name) : by_name_.end();
    if (named == by_name_.end()) return true;
    const Sighting before = std::exchange(sightings_[named->second], {line.time, line.number});
    return line.time == survey_->targets[named->second].first_time ||
           (before.time == line.time && before.line < line.number);
}

Time StandIn::step_end(Time time, Time frame) {
    if (state.next_break <= time) break_scout_.seek(state.after_break);
    while (state.next_break <= time) {
        if (!break_scout_.next(may_break_step))
            state.next_break = never;
        else if (is_break(break_scout_.line()))
            state.next_break = break_scout_.line().time;
        state.after_break = break_scout_.position();
    }
    const Time even =
        step_ > Time{} ? step_ * (time.ns / step_.ns + 1) : std::min(frame, survey_->length);
    return std::min(even, state.next_break);
}

// A target does not travel towards a jump.
void StandIn::find_next_key(std::size_t index) {
    Track& track = state.tracks[index];
    const Survey::Target& target = survey_->targets[index];
    track.to.reset();
    scout_.seek(track.after);
    while (scout_.position().lines < target.last_line && scout_.next(bears_on_tracks)) {
        const DirectorCall& call = scout_.line().director;
        if (call.kind == CallKind::shift_origin) track.origin += call.position;
        if (call.name != target.name) continue;
        if (call.kind != CallKind::move || scout_.line().time == track.from.time) return;
        track.to = {scout_.line().time, call.position + track.origin,
                    call.rotation ? call.rotation : track.from.rotation};
        track.after = scout_.position();
        return;
    }
}

void StandIn::move_targets(Time time) {
    for (std::size_t i = 0; i < state.tracks.size(); ++i) {
        Track& track = state.tracks[i];
        if (!track.target) continue;
        while (track.to && track.to->time <= time) {
            track.at_rest = track.at_rest && track.to->position == track.from.position &&
                            track.to->rotation == track.from.rotation;
            track.from = *track.to;
            find_next_key(i);
        }
        Key now = track.from;
        const bool travels =
            track.to && (track.to->position != now.position || track.to->rotation != now.rotation);
        if (track.to && travels) {
            const double part = static_cast<double>((time - now.time).ns) /
                                static_cast<double>((track.to->time - now.time).ns);
            now.position = lerp(now.position, track.to->position, part);
            if (track.to->rotation)
                now.rotation = slerp(normalized(now.rotation.value_or(Quat{})),
                                     normalized(*track.to->rotation), part);
        }
        if (travels || !track.at_rest)
            director_->move(track.target, now.position - director_->origin(), now.rotation);
        track.at_rest = !travels;
    }
}

bool StandIn::follows(const TapeLine& line) {
    const auto named =
        line.verb->is(CallKind::move) ? by_name_.find(line.director.name) : by_name_.end();
    if (named == by_name_.end()) return false;
    Track& track = state.tracks[named->second];
    return track.target && std::exchange(track.last_line, line.time) != line.time;
}

void StandIn::take(const TapeLine& line, TapePosition after) {
    const DirectorCall& call = line.director;
    const auto named = bears_on_tracks(*line.verb) ? by_name_.find(call.name) : by_name_.end();
    if (named == by_name_.end()) return;
    Track& track = state.tracks[named->second];
    if (call.kind == CallKind::remove_target) {
        track = {};
        return;
    }
    const Vec3 origin = director_->origin();
    track = {.target = call.target,
             .from = {line.time, call.position + origin,
                      call.rotation ? call.rotation : track.from.rotation},
             .after = after,
             .origin = origin,
             .last_line = line.time};
    find_next_key(named->second);
}

}  // namespace panbar::detail
