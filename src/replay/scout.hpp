#pragma once

#include <unordered_map>

#include "replay/reader.hpp"

namespace panbar::detail {

/// Whether a line places, moves or removes a target, or shifts the origin under them all.
bool bears_on_targets(const Verb& verb);

/// Reads ahead in a tape for one target's next line. It remembers whose lines it has passed, in
/// memory of a fixed size, so that a crowd of targets does not read the tape once each.
class Scout {
public:
    /// The director's conventions say what `facing` means.
    Scout(const Tape& tape, const Survey& survey, Director& director);

    /// A target's position in the survey.
    std::optional<std::size_t> find(const std::string& name) const;
    /// The first line after a place that is about this target or the origin. Null if the target has
    /// no more lines. It lasts until the next is read.
    const TapeLine* next(std::size_t target, TapePosition after);
    /// Just after that line.
    TapePosition position() const { return reader_.position(); }

private:
    static constexpr int everyone = -1;
    static constexpr int nobody = -2;

    struct Passed {
        TapePosition before;
        int line;
        int target;
    };

    void forget(TapePosition from);
    int owner_of(const DirectorCall& call) const;

    const Survey* survey_;
    TapeReader reader_;
    std::unordered_map<std::string, std::size_t> by_name_;
    std::size_t most_passed_;
    std::vector<Passed> passed_;  ///< Every such line from `first_` to `last_`.
    TapePosition first_{};
    TapePosition last_{};
};

}  // namespace panbar::detail
