#pragma once

#include <panbar/base/fields.hpp>
#include <panbar/replay/parts.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace panbar::detail {

/// The words of one line, on their way in or out. A verb's syntax is one function of these calls,
/// which serves reading and writing alike, so that the two cannot drift apart.
///
/// Plain words come in order. Flags and `key=value` options may stand anywhere among them.
class Words {
public:
    /// Names are those of `parts`. A name of a part that is left out reads as no id.
    explicit Words(const Parts& parts) : parts_{parts} {}

    /// Starts reading a line, less its comment.
    void read(std::string_view line);
    /// Ends reading: a word that nothing took is an error.
    void finish();
    /// Starts writing onto the end of `text`.
    void write(std::string& text) { out_ = &text; }

    bool reading() const { return out_ == nullptr; }
    const Parts& parts() const { return parts_; }
    /// The first thing that was wrong with the line; empty if nothing was.
    const std::string& error() const { return error_; }
    void refuse(std::string message);

    /// Whether another plain word follows. For writing, `has` says so.
    bool more(bool has);
    /// Whether this very word follows; if so it is taken.
    bool keyword(std::string_view word, bool has);
    void flag(std::string_view word, bool& value);
    // `what` is for the message when the word is missing or wrong.
    void word(std::string& value, std::string_view what);
    void number(double& value, std::string_view what);
    void integer(int& value, std::string_view what, int least, int most);
    void time(Time& value, std::string_view what);
    void angle(double& radians, std::string_view what);
    void hash(std::uint64_t& value);
    void point(Vec2& value);
    void choice(std::span<const std::string_view> names, int& index, std::string_view what);
    /// `on` or `off`. No word at all is on.
    void on_off(bool& value);
    /// Whether there is such an option. For writing, `has` says so.
    bool option(std::string_view key, std::string& value, bool has);

    /// A context, an action, a target, a camera, a zone or an output.
    template <class Kind>
    void name(Id<Kind>& id, std::string_view kind) {
        scratch_ = reading() ? take(kind) : name_of(kind, {id.index, id.generation});
        if (!reading()) return word(scratch_, kind);
        const Id<void> found = find(kind, scratch_);
        id = {found.index, found.generation};
    }
    /// A target is added by being named. Any other name that is unknown is an error.
    Id<void> find(std::string_view kind, std::string_view name);
    std::string_view name_of(std::string_view kind, Id<void> id) const;

    // For reading only.

    struct Word {
        std::string_view key{};  ///< Empty for a plain word.
        std::string_view text{};
        bool quoted = false;
        bool used = false;
    };
    /// The next plain word, or empty.
    std::string_view peek();
    std::string_view take(std::string_view what);
    /// Takes an option; null if there is none.
    const Word* take_option(std::string_view key);
    std::span<const Word> all() const { return words_; }
    void refuse_word(std::string_view what, std::string_view text);

    /// For writing only: the text, with a space at its end.
    std::string& next_word();

private:
    Word* next_plain();
    bool split_word(std::string_view& line);

    Parts parts_;
    std::string* out_ = nullptr;
    std::vector<Word> words_;
    std::size_t first_unused_ = 0;
    std::string unquoted_;
    std::string scratch_;
    std::string error_;
};

}  // namespace panbar::detail
