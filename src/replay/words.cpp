#include "replay/words.hpp"

#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>
#include <panbar/input/input.hpp>

#include "replay/spelling.hpp"

namespace panbar::detail {
namespace {

constexpr std::size_t most_words = 65'536;

bool is_gap(char byte) { return byte == ' ' || byte == '\t'; }

template <class Kind>
Id<void> plain_id(Id<Kind> id) {
    return {id.index, id.generation};
}

template <class Ids, class Name>
Id<void> found_among(Words& words, std::string_view kind, std::string_view name, auto id,
                     const Ids& ids, Name name_of) {
    if (id) return plain_id(id);
    std::vector<std::string_view> known;
    for (const auto other : ids()) known.push_back(name_of(other));
    words.refuse(unknown_name(kind, name, known));
    return {};
}

}  // namespace

void Words::read(std::string_view line) {
    out_ = nullptr;
    words_.clear();
    first_unused_ = 0;
    error_.clear();
    unquoted_.clear();
    // Words point into it, so it must not move.
    if (unquoted_.capacity() < line.size()) unquoted_.reserve(2 * line.size() + 256);
    while (!line.empty() && line.front() != '#') {
        if (is_gap(line.front()))
            line.remove_prefix(1);
        else if (!split_word(line))
            return refuse(R"(a quoted word must end in ", and only \", \\ and \xHH are escapes)");
        if (words_.size() > most_words) return refuse("a line has at most 65,536 words");
    }
}

bool Words::split_word(std::string_view& line) {
    Word& word = words_.emplace_back();
    std::size_t length = 0;
    // The = of `char:=` makes no option.
    for (bool may_be_key = true;
         length < line.size() && !is_gap(line[length]) && line[length] != '#';) {
        if (length == 0 && line.front() == '"') {
            const std::size_t start = unquoted_.size();
            if (!take_quoted(line, unquoted_)) return false;
            word.text = std::string_view{unquoted_}.substr(start);
            word.quoted = true;
            return true;
        }
        if (may_be_key && length > 0 && line[length] == '=') {
            word.key = line.substr(0, length);
            line.remove_prefix(length + 1);
            length = 0;
            may_be_key = false;
        } else if (line[length++] == ':') {
            may_be_key = false;
        }
    }
    word.text = line.substr(0, length);
    line.remove_prefix(length);
    return true;
}

void Words::finish() {
    for (const Word& word : words_)
        if (!word.used)
            return refuse(word.key.empty() ? "unexpected word " + in_quotes(word.text)
                                           : "unexpected option " + in_quotes(word.key));
}

void Words::refuse(std::string message) {
    if (error_.empty()) error_ = std::move(message);
}

void Words::refuse_word(std::string_view what, std::string_view text) {
    refuse(std::string{"expected "}.append(what).append(", not ").append(in_quotes(text)));
}

std::string& Words::next_word() {
    out_->push_back(' ');
    return *out_;
}

Words::Word* Words::next_plain() {
    while (first_unused_ < words_.size() &&
           (words_[first_unused_].used || !words_[first_unused_].key.empty()))
        ++first_unused_;
    return first_unused_ < words_.size() ? &words_[first_unused_] : nullptr;
}

std::string_view Words::peek() {
    const Word* word = next_plain();
    return word ? word->text : std::string_view{};
}

std::string_view Words::take(std::string_view what) {
    Word* word = next_plain();
    if (!word) {
        refuse(std::string{"the line ends too soon: "}.append(what).append(" is missing"));
        return {};
    }
    word->used = true;
    return word->text;
}

const Words::Word* Words::take_option(std::string_view key) {
    for (Word& word : words_) {
        if (word.key.empty() || !same_name(word.key, key)) continue;
        word.used = true;
        return &word;
    }
    return nullptr;
}

bool Words::more(bool has) { return reading() ? next_plain() != nullptr && error_.empty() : has; }

bool Words::keyword(std::string_view word, bool has) {
    if (!reading()) {
        if (has) next_word().append(word);
        return has;
    }
    if (!same_name(peek(), word)) return false;
    take(word);
    return true;
}

void Words::flag(std::string_view word, bool& value) {
    if (!reading()) {
        keyword(word, value);
        return;
    }
    for (Word& given : words_) {
        if (given.used || given.quoted || !given.key.empty() || !same_name(given.text, word))
            continue;
        given.used = value = true;
        return;
    }
}

void Words::word(std::string& value, std::string_view what) {
    if (reading())
        value = take(what);
    else
        append_word(next_word(), value);
}

namespace {

template <class Value>
void spelled(Words& words, Value& value, std::string_view what, void (*append)(std::string&, Value),
             std::optional<Value> (*parse)(std::string_view), std::string_view form) {
    if (!words.reading()) return append(words.next_word(), value);
    const std::string_view text = words.take(what);
    if (const std::optional<Value> parsed = parse(text))
        value = *parsed;
    else
        words.refuse_word(std::string{what}.append(form), text);
}

}  // namespace

void Words::number(double& value, std::string_view what) {
    spelled(*this, value, what, append_exact, parse_number, " as a number");
}

void Words::time(Time& value, std::string_view what) {
    spelled(*this, value, what, append_time, parse_time, " in milliseconds");
}

void Words::angle(double& radians, std::string_view what) {
    spelled(*this, radians, what, append_angle, parse_angle, " in degrees");
}

void Words::hash(std::uint64_t& value) {
    spelled(*this, value, "a hash", append_hash, parse_hex, " of 16 hexadecimal digits");
}

void Words::integer(int& value, std::string_view what, int least, int most) {
    if (!reading()) return append_number(next_word(), value);
    const std::string_view text = take(what);
    const std::optional<int> parsed = parse_integer(text);
    if (parsed && *parsed >= least && *parsed <= most)
        value = *parsed;
    else
        refuse_word(std::string{what} + " as a whole number from " + std::to_string(least) +
                        " to " + std::to_string(most),
                    text);
}

void Words::point(Vec2& value) {
    number(value.x, "x");
    number(value.y, "y");
}

void Words::choice(std::span<const std::string_view> names, int& index, std::string_view what) {
    if (!reading()) {
        next_word().append(names[index]);
        return;
    }
    const std::string_view text = take(what);
    if (const std::optional<int> found = find_name(names, text))
        index = *found;
    else
        refuse(unknown_name(what, text, names));
}

void Words::on_off(bool& value) {
    if (reading()) value = true;
    if (keyword("on", value) || !more(!value)) return;
    value = false;
    if (!keyword("off", true)) refuse_word("on or off", peek());
}

bool Words::option(std::string_view key, std::string& value, bool has) {
    if (!reading()) {
        if (has) append_word(next_word().append(key).append("="), value);
        return has;
    }
    const Word* given = take_option(key);
    if (given) value = given->text;
    return given != nullptr;
}

Id<void> Words::find(std::string_view kind, std::string_view name) {
    if (!error_.empty()) return {};
    if (kind == "context" || kind == "action") {
        if (!parts_.input) return {};
        const ActionMap& map = parts_.input->map();
        const auto named = [&](auto id) { return std::string_view{map.get(id)->name}; };
        if (kind == "action")
            return found_among(
                *this, kind, name, map.find(name), [&] { return map.actions(); }, named);
        return found_among(
            *this, kind, name, map.find_context(name), [&] { return map.contexts(); }, named);
    }
    Director* director = parts_.director;
    if (!director) return {};
    const auto named = [&](auto id) { return director->name(id); };
    if (kind == "camera")
        return found_among(
            *this, kind, name, director->find_camera(name), [&] { return director->cameras(); },
            named);
    if (kind == "zone")
        return found_among(
            *this, kind, name, director->find_zone(name), [&] { return director->zones(); }, named);
    if (kind == "output")
        return found_among(
            *this, kind, name, director->find_output(name), [&] { return director->outputs(); },
            named);
    const TargetId target = director->find_target(name);
    return plain_id(target ? target : director->add_target(name));
}

std::string_view Words::name_of(std::string_view kind, Id<void> id) const {
    if (kind == "context" || kind == "action") {
        const ActionMap& map = parts_.input->map();
        const auto named = [](const auto* thing) {
            return thing ? std::string_view{thing->name} : std::string_view{};
        };
        return kind == "action" ? named(map.get(ActionId{id.index}))
                                : named(map.get(ContextId{id.index}));
    }
    const Director& director = *parts_.director;
    if (kind == "camera") return director.name(CameraId{id.index, id.generation});
    if (kind == "zone") return director.name(ZoneId{id.index, id.generation});
    if (kind == "output") return director.name(OutputId{id.index, id.generation});
    return director.name(TargetId{id.index, id.generation});
}

}  // namespace panbar::detail
