#include "replay/stand_in.hpp"

#include <algorithm>

namespace panbar::detail {
namespace {

bool breaks_step(const Verb& verb) {
    return verb.is(InputCallType::set_paused) || verb.is(InputCallType::set_time_scale) ||
           verb.is(InputCallType::hit_stop) || verb.is(InputCallType::skip) ||
           verb.is(DirectorCall::Kind::teleport) || verb.is(DirectorCall::Kind::remove_target);
}

bool breaks_step_or_shows(const Verb& verb) { return breaks_step(verb) || verb.is(Mark::frame); }

bool bears_on_tracks(const Verb& verb) {
    return verb.is(DirectorCall::Kind::move) || verb.is(DirectorCall::Kind::teleport) ||
           verb.is(DirectorCall::Kind::remove_target) || verb.is(DirectorCall::Kind::shift_origin);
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
    for (const Survey::Target& target : survey.targets)
        by_name_.emplace(target.name, by_name_.size());
}

Time StandIn::step_end(Time time, Time frame) {
    if (state.next_break <= time) break_scout_.seek(state.after_break);
    while (state.next_break <= time) {
        const bool found = break_scout_.next(step_ > Time{} ? breaks_step : breaks_step_or_shows);
        state.next_break = found ? break_scout_.line().time : never;
        state.after_break = break_scout_.position();
    }
    const std::vector<Survey::Target>& targets = survey_->targets;
    const auto unplaced = std::partition_point(
        targets.begin(), targets.end(),
        [&](const Survey::Target& target) { return target.first_time <= time; });
    const Time even =
        step_ > Time{} ? step_ * (time.ns / step_.ns + 1) : std::min(frame, survey_->length);
    return std::min(
        {even, state.next_break, unplaced == targets.end() ? never : unplaced->first_time});
}

// A target does not travel towards a teleport.
void StandIn::find_next_key(std::size_t index) {
    Track& track = state.tracks[index];
    const Survey::Target& target = survey_->targets[index];
    track.to.reset();
    scout_.seek(track.after);
    while (scout_.position().lines < target.last_line && scout_.next(bears_on_tracks)) {
        const DirectorCall& call = scout_.line().director;
        if (call.kind == DirectorCall::Kind::shift_origin) track.origin += call.position;
        if (call.name != target.name) continue;
        if (call.kind != DirectorCall::Kind::move) return;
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

bool StandIn::follows(const DirectorCall& call) const {
    const auto named =
        call.kind == DirectorCall::Kind::move ? by_name_.find(call.name) : by_name_.end();
    return named != by_name_.end() && state.tracks[named->second].target;
}

void StandIn::take(const TapeLine& line, TapePosition after) {
    const DirectorCall& call = line.director;
    const auto named = bears_on_tracks(*line.verb) ? by_name_.find(call.name) : by_name_.end();
    if (named == by_name_.end()) return;
    Track& track = state.tracks[named->second];
    if (call.kind == DirectorCall::Kind::remove_target) {
        track = {};
        return;
    }
    const Vec3 origin = director_->origin();
    track = {.target = call.target,
             .from = {line.time, call.position + origin,
                      call.rotation ? call.rotation : track.from.rotation},
             .after = after,
             .origin = origin};
    find_next_key(named->second);
}

}  // namespace panbar::detail
