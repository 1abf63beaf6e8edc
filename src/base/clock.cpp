#include <panbar/base/clock.hpp>

#include <algorithm>
#include <cmath>

namespace panbar {

StepTime Clock::advance_to(Time real) {
    const Instant before = now_;
    real = std::min(real, never);
    if (real > now_.real) now_ = {real, game_at(real)};
    return {before, now_};
}

void Clock::anchor_here() {
    anchor_ = now_;
    resume_ = std::max(resume_, now_.real);
}

void Clock::set_paused(bool paused) {
    if (paused == paused_) return;
    anchor_here();
    paused_ = paused;
}

void Clock::set_scale(double scale) {
    if (std::isnan(scale) || scale == scale_) return;
    anchor_here();
    scale_ = std::clamp(scale, 0.0, 1000.0);
}

void Clock::hold(Time length) {
    if (length <= Time{}) return;
    anchor_here();
    resume_ = std::clamp(now_.real + std::min(length, never), resume_, never);
}

bool Clock::holding() const {
    return !paused_ && scale_ > 0 && resume_ > anchor_.real && now_.real <= resume_;
}

void Clock::skip(Time length) {
    now_.game = std::min(now_.game + std::clamp(length, Time{}, never), never);
    anchor_here();
}

Time Clock::game_at(Time real) const {
    if (paused_ || real <= resume_) return anchor_.game;
    Time passed = real - resume_;
    if (scale_ != 1) {
        const double scaled = static_cast<double>(passed.ns) * scale_;
        passed.ns = static_cast<std::int64_t>(std::min(scaled, static_cast<double>(never.ns)));
    }
    return std::min(anchor_.game + passed, never);
}

Time Clock::real_at(Time game) const {
    if (game <= anchor_.game) return anchor_.real;
    if (paused_ || scale_ == 0 || game >= never) return never;
    if (scale_ == 1) return std::min(resume_ + (game - anchor_.game), never);
    const double wait = static_cast<double>((game - anchor_.game).ns) / scale_;
    if (wait >= static_cast<double>((never - resume_).ns)) return never;
    // The division may round down; go on until the forward map agrees.
    Time real = resume_ + Time{static_cast<std::int64_t>(wait)};
    while (game_at(real) < game) real += Time{1};
    return std::min(real, never);
}

}  // namespace panbar
