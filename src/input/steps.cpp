#include <panbar/input/steps.hpp>

#include <algorithm>

#include "input/core.hpp"

namespace panbar {

Step::Step(const StepTime& time, const StepReader& reader)
    : StepTime{time},
      Actions{reader.core_->reader(reader.index_, 0).readings()},
      reader_{&reader} {}

Actions Step::player(int index) const {
    return Actions{reader_->core_->reader(reader_->index_, index).readings()};
}

StepReader::StepReader(Input& input, bool always)
    : core_{&input.core()}, index_{core_->add_reader(!always)} {}
StepReader::~StepReader() { core_->remove_reader(index_); }

Instant StepReader::now() const { return core_->reader_time(index_); }

Step StepReader::advance_to(Time real) {
    real = std::clamp(real, now().real, core_->progress().horizon);
    core_->evaluate(real);
    return advance_to({real, core_->clock().game_at(real)});
}

Step StepReader::advance_to(Instant end) {
    require(!core_->is_evaluating(), "a step cannot be read from inside a handler or an observer");
    end = {std::clamp(end.real, now().real, core_->progress().horizon),
           std::max(end.game, now().game)};
    core_->evaluate(end.real);
    return {core_->finish_step(index_, end), *this};
}

Vec2 StepReader::ahead(ActionId action, int player) const {
    const Time horizon = core_->progress().horizon;
    core_->evaluate(horizon);
    return core_->reader(index_, player).ahead(action.index, horizon);
}

FixedStep::FixedStep(Input& input, Time length)
    : reader_{input}, length_{length}, step_{{}, reader_} {
    require(length >= microseconds(100) && length < never, "a fixed step is at least 0.1 ms long");
}

bool FixedStep::next() {
    detail::InputCore& core = *reader_.core_;
    require(!core.is_evaluating(), "a step cannot be read from inside a handler or an observer");
    const Time horizon = core.progress().horizon;
    Instant& last = core.reader_time(reader_.index_);

    // An update caps a stall. This caps a loop that was not run for a while, as behind a menu.
    const Clock& clock = core.clock();
    const Time behind = clock.now().game - last.game - length_;
    const Time allowed = core.situation.settings.max_catch_up;
    if (behind > allowed) last.game += length_ * ((behind - allowed).ns / length_.ns);

    // Handlers may change the clock on the way, and with it the time at which the step ends.
    const Time game = last.game + length_;
    for (;;) {
        const Time real = std::max(clock.real_at(game), last.real);
        core.evaluate_while_clock_stands(std::min(real, horizon));
        if (std::max(core.clock().real_at(game), last.real) != real) continue;
        if (core.situation.now < std::min(real, horizon)) continue;
        if (real <= horizon) {
            step_ = {core.finish_step(reader_.index_, {real, game}), reader_};
            return true;
        }
        // While time stands still, the timeline need not wait for this reader.
        for (int player = 0; real == never && player < core.players(); ++player)
            core.reader(reader_.index_, player).absorb(horizon);
        return false;
    }
}

Clock FixedStep::clock() const {
    reader_.core_->evaluate(reader_.core_->progress().horizon);
    Clock shown = reader_.core_->clock();
    shown.set_lag(length_);
    return shown;
}

}  // namespace panbar
