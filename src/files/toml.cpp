#include "files/toml.hpp"

#include <panbar/base/text.hpp>
#include <panbar/files/project.hpp>

#include <algorithm>

namespace panbar::detail {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// Finds what toml++ cannot safely be given: nesting, which it follows on the stack; countless
/// values, which take up to 200 bytes each; countless tables, which it searches one by one; and
/// letters beyond ASCII where it asks whether they are white space.
class TomlScreen {
public:
    explicit TomlScreen(std::string_view text) : text_{text} {}

    /// Why the text is refused at `position()`; empty if it is not.
    std::string run() {
        for (std::string_view rest = text_; !rest.empty(); at_ = text_.size() - rest.size())
            if (take_character(rest).value_or(0) == 0)
                return "this is not UTF-8 text; save the file as UTF-8";
        for (at_ = 0; at_ < text_.size(); ++at_) {
            const char next = text_[at_];
            if (next == '"' || next == '\'') {
                if (!skip_string()) return "only ASCII may follow a backslash";
            } else if (next == '#') {
                at_ = std::min(text_.find('\n', at_), text_.size()) - 1;
            } else if (!is_ascii(next)) {
                return stray_character();
            } else {
                count(next);
                nest(next);
            }
            if (depth_ > Project::max_depth)
                return "tables, lists and dotted keys are nested more than 64 deep";
            if (tables_ > Project::max_tables) return "a project has at most 50,000 tables";
            if (values_ > Project::max_values) return "a project has at most 150,000 values";
        }
        return {};
    }

    std::size_t position() const { return at_; }

private:
    struct Bracket {
        int depth;  ///< Inside it.
        bool is_list;
    };

    std::string stray_character() const {
        std::string_view rest = text_.substr(at_);
        if (take_character(rest) == U'\u00A0') return "this is a no-break space; type a plain one";
        return in_quotes(text_.substr(at_, text_.size() - at_ - rest.size())) +
               " is not ASCII, so it must be inside plain \"quotes\"";
    }

    // Stops on the closing quote, or before the line's end if a one-line string has none.
    bool skip_string() {
        const char quote = text_[at_];
        const auto quotes_here = [&] {
            return std::min(text_.find_first_not_of(quote, at_), text_.size()) - at_;
        };
        const bool multi_line = quotes_here() >= 3;
        for (at_ += multi_line ? 3 : 1; at_ < text_.size(); ++at_) {
            if (!multi_line && (text_[at_] == quote || text_[at_] == '\n')) break;
            if (const std::size_t quotes = quotes_here(); quotes >= 3) {
                at_ += quotes - 1;
                break;
            }
            if (quote != '"' || text_[at_] != '\\') continue;
            const std::size_t next = text_.find_first_not_of(" \t\r\n", ++at_);
            if (multi_line && next != std::string_view::npos && !is_ascii(text_[next]))
                return false;
        }
        return true;
    }

    // A dot may be in a number, so it makes a table only once its key has ended.
    void count(char next) {
        const bool ends_header = next == ']' && !in_value_ && open_.size() == 1;
        if (next == '=' || ends_header) tables_ += dots_;
        if (next == '{' || ends_header) ++tables_;
        if (next == '=' || (next == '[' && in_value_)) ++values_;
        if (next == ',' && !open_.empty() && open_.back().is_list) ++values_;
        if (next == '.') ++dots_;
        if (next == '=' || next == ',' || next == '\n') dots_ = 0;
    }

    void nest(char next) {
        if (next == '[' || next == '{') {
            if (open_.empty() && !in_value_) depth_ = 0;
            open_.push_back({++depth_, next == '['});
        } else if ((next == ']' || next == '}') && !open_.empty()) {
            open_.pop_back();
            if (!in_value_) table_depth_ = depth_;
        } else if (next == '.') {
            ++depth_;
        } else if (next == '=') {
            in_value_ = true;
        } else if (next == ',' && !open_.empty()) {
            depth_ = open_.back().depth;
        } else if (next == '\n' && open_.empty()) {
            depth_ = table_depth_;
            in_value_ = false;
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Bracket> open_;
    int table_depth_ = 0;  ///< That of the last header.
    int depth_ = 0;
    int dots_ = 0;
    int tables_ = 0;
    int values_ = 0;
    bool in_value_ = false;
};

}  // namespace

std::optional<toml::table> parse_toml(std::string_view text, std::string_view file,
                                      Problems& problems) {
    const auto refuse = [&](int line, std::string message) {
        problems.push_back(
            {.file = std::string{file}, .line = line, .message = std::move(message)});
        return std::nullopt;
    };
    if (text.size() > Project::max_bytes) return refuse(0, "it is larger than the limit of 4 MiB");
    text = without_bom(text);
    TomlScreen screen{text};
    if (std::string error = screen.run(); !error.empty()) {
        const std::string_view before = text.substr(0, screen.position());
        return refuse(1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                      std::move(error));
    }
    toml::parse_result result = toml::parse(text);
    if (!result)
        return refuse(line_of(result.error().source()), std::string{result.error().description()});
    return std::move(result).table();
}

std::vector<TomlEntry> entries_of(const toml::table& table) {
    std::vector<TomlEntry> entries;
    for (const auto& [key, value] : table) entries.push_back({&key, &value});
    std::sort(entries.begin(), entries.end(), [](const TomlEntry& a, const TomlEntry& b) {
        return a.key->source().begin < b.key->source().begin;
    });
    return entries;
}

const toml::node* find_key(const toml::table& table, std::string_view key) {
    for (const auto& [name, value] : table)
        if (same_name(name.str(), key)) return &value;
    return nullptr;
}

}  // namespace panbar::detail
