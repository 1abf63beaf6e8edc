#pragma once

#include <panbar/input/input.hpp>

#include <cstddef>

namespace panbar {

class StepReader;

/// One step of the game: its stretch of time, and the first player's actions over it.
class Step : public StepTime, public Actions {
public:
    /// Any player's actions over this step.
    Actions player(int index) const;

private:
    friend class StepReader;
    friend class FixedStep;
    Step(const StepTime& time, const StepReader& reader);

    const StepReader* reader_;
};

/// A cursor over the actions, for a game with a loop of its own. It takes no edge from any other
/// reader, and starts where evaluation stands.
class StepReader {
public:
    /// While the game is paused it drops new presses, but still gets the releases that it is owed.
    /// With `always` it reads on.
    explicit StepReader(Input& input, bool always = false);
    StepReader(const StepReader&) = delete;
    StepReader& operator=(const StepReader&) = delete;
    ~StepReader();

    /// Reads up to a real time, at most that of the latest update. Game time is the Input's.
    Step advance_to(Time real);
    /// The same for a game that keeps game time itself.
    Step advance_to(Instant end);
    /// Where the last step ended.
    Instant now() const;

    /// What a delta has gained since the last step, up to the latest update. The next steps will
    /// still see it: this is for drawing look with no delay.
    Vec2 ahead(ActionId action, int player = 0) const;

private:
    friend class Step;
    friend class FixedStep;

    detail::InputCore* core_;
    std::size_t index_;
};

/// Steps of one length of game time, each with the actions of its own stretch.
///
///     for (const Step& step : physics.steps()) simulate(step);
class FixedStep {
public:
    struct End {};
    class Iterator {
    public:
        const Step& operator*() const { return owner_->step_; }
        Iterator& operator++() {
            more_ = owner_->next();
            return *this;
        }
        bool operator==(End /*end*/) const { return !more_; }

    private:
        friend class FixedStep;
        explicit Iterator(FixedStep* owner) : owner_{owner}, more_{owner->next()} {}

        FixedStep* owner_;
        bool more_;
    };
    struct Range {
        FixedStep* owner;
        Iterator begin() const { return Iterator{owner}; }
        static End end() { return {}; }
    };

    /// `length` is at least 0.1 ms.
    FixedStep(Input& input, Time length);

    /// The steps that are due by the latest update. Each is read as the loop reaches it, so a
    /// pause or a change of context in one holds for the next.
    Range steps() { return {this}; }
    /// The clock to draw this frame by: it shows game time one step behind.
    Clock clock() const;
    Time length() const { return length_; }
    /// See `StepReader::ahead`.
    Vec2 ahead(ActionId action, int player = 0) const { return reader_.ahead(action, player); }

private:
    bool next();

    StepReader reader_;
    Time length_;
    Step step_;
};

}  // namespace panbar
