#include "replay/reader.hpp"

#include <panbar/base/text.hpp>
#include <panbar/input/input.hpp>

#include <unordered_map>

#include "replay/spelling.hpp"

namespace panbar {
namespace detail {

bool TapeReader::read_verb(std::string_view text) {
    words_.read(line_.number == 1 ? without_bom(text) : text);
    line_.verb = nullptr;
    if (text.size() > Tape::max_line_bytes) {
        hopeless_ = true;
        words_.read({});
        words_.refuse("the line is longer than the limit of 4 MiB");
    } else if (text.find('\0') != std::string_view::npos) {
        hopeless_ = true;
        words_.read({});
        words_.refuse("this is not UTF-8 text; save the file as UTF-8");
    }
    if (words_.all().empty()) return !words_.error().empty();
    words_.time(line_.time, "the line's time");
    if (line_.time < Time{} || line_.time > Tape::max_time)
        words_.refuse("a line's time is from 0 to 1e12 milliseconds");
    if (words_.error().empty()) line_.verb = take_verb(words_);
    return true;
}

bool TapeReader::next(Filter wanted) {
    for (Lines::Status status = lines_.next(); status != Lines::Status::none;
         status = lines_.next()) {
        line_.number = lines_.position().lines;
        if (!read_verb(lines_.text())) continue;
        const Verb* verb = line_.verb;
        if (status == Lines::Status::unended && line_.recorded && !(verb && verb->is(Mark::end)))
            return false;
        if (!verb) return true;
        if (wanted && !wanted(*verb)) continue;
        if (verb->role == Role::input)
            line_.input = {.type = static_cast<InputCallType>(verb->kind)};
        if (verb->role == Role::director)
            line_.director = {.kind = static_cast<DirectorCall::Kind>(verb->kind)};
        verb->syntax(words_, line_);
        words_.finish();
        hopeless_ = verb->is(Mark::format) && line_.format > Tape::format;
        return true;
    }
    return false;
}

namespace {

class Surveyor {
public:
    /// Takes in a line that is right in itself, and says what is wrong with it where it stands.
    std::string note(const TapeLine& line) {
        const Verb& verb = *line.verb;
        const bool is_first = last_line == 0;
        if (ended)
            return "nothing may follow the end, which is on line " + std::to_string(last_line);
        if (line.time < found.length) {
            std::string message =
                "times must not decrease, and line " + std::to_string(last_line) + " is at ";
            append_time(message, found.length);
            found.length = line.time;
            last_line = line.number;
            return message;
        }
        found.length = line.time;
        last_line = line.number;
        if (line.time > Tape::max_written_time && first_late_line == 0)
            first_late_line = line.number;
        if (verb.is(Mark::format) && !is_first) return "format must be the first line";
        found.is_recording = found.is_recording || verb.is(Mark::format);
        found.has_frames = found.has_frames || verb.is(Mark::frame);
        found.has_steps = found.has_steps || verb.is(CallKind::step);
        ended = verb.is(Mark::end);
        const bool moves = verb.is(CallKind::move) || verb.is(CallKind::teleport);
        return moves && !found.is_recording ? note_target(line) : std::string{};
    }

    Survey found;
    bool ended = false;
    int last_line = 0;
    int first_late_line = 0;

private:
    std::string note_target(const TapeLine& line) {
        const std::string& name = line.director.name;
        if (!positions_.contains(name)) {
            if (found.targets.size() == Tape::max_targets)
                return "a written tape moves at most 4,096 targets";
            positions_[name] = found.targets.size();
            found.targets.push_back({.name = name, .first_time = line.time});
        }
        found.targets[positions_[name]].last_line = line.number;
        return {};
    }

    std::unordered_map<std::string, std::size_t> positions_;
};

}  // namespace

Survey survey(const Tape& tape, Input* input) {
    TapeReader reader{tape, {.input = input}};
    Surveyor surveyor;
    Survey& found = surveyor.found;
    const auto report = [&](Severity severity, int line, std::string message) {
        found.problems.push_back(
            {.severity = severity, .file = tape.name, .line = line, .message = std::move(message)});
    };
    while (reader.next()) {
        std::string error = reader.error().empty() ? surveyor.note(reader.line()) : reader.error();
        reader.set_recording(found.is_recording);
        if (error.empty()) continue;
        report(Severity::error, reader.line().number, std::move(error));
        if (found.problems.size() == max_problems)
            report(Severity::error, 0, "stopped after 1,000 problems");
        if (found.problems.size() >= max_problems || reader.hopeless() || surveyor.ended)
            return std::move(found);
    }
    if (surveyor.last_line == 0 && found.problems.empty())
        report(Severity::warning, 0, "the tape is empty");
    if (found.is_recording && !surveyor.ended)
        report(Severity::warning, surveyor.last_line,
               "the recording is cut short; this is its last whole line");
    if (surveyor.first_late_line != 0 && !found.is_recording &&
        !(found.has_frames && found.has_steps))
        report(Severity::error, surveyor.first_late_line,
               "a tape without its own frame and step lines lasts at most 24 hours");
    return std::move(found);
}

}  // namespace detail

Tape tape_from_text(std::string text, std::string_view name) {
    const auto read = [whole = std::make_shared<const std::string>(std::move(text))](
                          std::uint64_t offset, std::span<char> into) {
        return offset < whole->size()
                   ? whole->copy(into.data(), into.size(), static_cast<std::size_t>(offset))
                   : 0;
    };
    return {std::string{name}, read};
}

Problems check_tape(const Tape& tape) { return detail::survey(tape, nullptr).problems; }

InputSettings settings_for(const Tape& tape, InputSettings settings) {
    detail::TapeReader reader{tape, {}};
    if (reader.next() && reader.error().empty() && reader.line().verb->is(detail::Mark::format))
        settings.primary_is_super = reader.line().primary_is_super;
    return settings;
}

}  // namespace panbar
