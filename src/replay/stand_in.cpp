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

}  // namespace

StandIn::StandIn(const Tape& tape, const Survey& survey, Director& director, Time step)
    : survey_{&survey},
      director_{&director},
      step_{step},
      scout_{tape, survey, director},
      break_scout_{tape, {}} {
    state.tracks.resize(survey.targets.size());
    sightings_.resize(survey.targets.size());
}

std::optional<std::size_t> StandIn::moved_by(const TapeLine& line) const {
    return line.verb->is(CallKind::move) ? scout_.find(line.director.name) : std::nullopt;
}

bool StandIn::is_break(const TapeLine& line) {
    if (line.verb->is(Mark::frame)) return step_ == Time{};
    const std::optional<std::size_t> index = moved_by(line);
    if (!index) return true;
    const Sighting before = std::exchange(sightings_[*index], {line.time, line.number});
    return line.time == survey_->targets[*index].first_time ||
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
    const Time even = step_ > Time{} ? step_ * (time.ns / step_.ns + 1) : frame;
    return std::min({even, state.next_break, survey_->length});
}

// A target does not travel towards a jump.
void StandIn::find_next_key(std::size_t index) {
    Track& track = state.tracks[index];
    track.to.reset();
    const TapeLine* line = scout_.next(index, track.after);
    for (; line && line->verb->is(CallKind::shift_origin);
         line = scout_.next(index, scout_.position()))
        track.origin += line->director.position;
    if (!line || !line->verb->is(CallKind::move) || line->time == track.from.time) return;
    const DirectorCall& call = line->director;
    track.to = {line->time, call.position + track.origin,
                call.rotation ? call.rotation : track.from.rotation};
    track.after = scout_.position();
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
    const std::optional<std::size_t> index = moved_by(line);
    if (!index) return false;
    Track& track = state.tracks[*index];
    return track.target && std::exchange(track.last_line, line.time) != line.time;
}

void StandIn::take(const TapeLine& line, TapePosition after) {
    const DirectorCall& call = line.director;
    const auto index = bears_on_targets(*line.verb) ? scout_.find(call.name) : std::nullopt;
    if (!index) return;
    Track& track = state.tracks[*index];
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
    find_next_key(*index);
}

}  // namespace panbar::detail
