#include "files/ini.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace panbar::detail {
namespace {

/// All of its views are into the file's text.
struct IniLine {
    enum class Kind { foreign, header, entry, broken };

    Kind kind = Kind::foreign;  ///< Comments and blank lines are foreign too.
    int number = 0;
    std::string_view whole{};  ///< With its line end.
    std::string_view ending{};
    std::string_view key{};
    std::string_view value{};  ///< If empty, it lies where a value would go.
};

std::string_view without_comment(std::string_view line) {
    for (std::size_t i = 0; i < line.size(); ++i)
        if ((line[i] == ';' || line[i] == '#') && (i == 0 || trim(line.substr(i - 1, 1)).empty()))
            return line.substr(0, i);
    return line;
}

// Other writers of the file, Qt's among them, put quotes round a value that has a comma.
std::string_view unquoted(std::string_view value) {
    const bool quoted =
        value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
    return quoted ? value.substr(1, value.size() - 2) : value;
}

void read_entry(std::string_view content, IniLine& line) {
    const std::size_t equals = content.find('=');
    line.key = trim(content.substr(0, equals));
    line.kind = IniLine::Kind::broken;
    if (equals == std::string_view::npos || line.key.empty()) return;
    line.kind = IniLine::Kind::entry;
    const std::string_view rest = content.substr(equals + 1);
    line.value = trim(rest).empty() ? rest : unquoted(trim(rest));
}

std::vector<IniLine> ini_lines(std::string_view text, std::string_view section) {
    std::vector<IniLine> lines;
    bool inside = false;
    while (!text.empty()) {
        const std::string_view bare = text.substr(0, text.find_first_of("\r\n"));
        const std::string_view rest = text.substr(bare.size());
        IniLine line{.number = static_cast<int>(lines.size()) + 1,
                     .ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1)};
        line.whole = text.substr(0, bare.size() + line.ending.size());
        text.remove_prefix(line.whole.size());

        const std::string_view content = trim(without_comment(without_bom(bare)));
        if (content.starts_with('[')) {
            const std::size_t close = content.find(']');
            inside = same_name(trim(content.substr(1, close - 1)), section);
            if (inside) line.kind = IniLine::Kind::header;
        } else if (inside && !content.empty()) {
            read_entry(content, line);
        }
        lines.push_back(line);
    }
    return lines;
}

std::string with_value(const IniLine& line, std::string_view value) {
    const auto start = static_cast<std::size_t>(line.value.data() - line.whole.data());
    std::string text{line.whole.substr(0, start)};
    if (line.value.empty() && !value.empty() && text.ends_with(" =")) text += ' ';
    if (value.empty() && !line.value.empty() && text.ends_with("= ")) text.pop_back();
    return text.append(value).append(line.whole.substr(start + line.value.size()));
}

}  // namespace

SavedSettings read_section(std::string_view text, std::string_view section, Problems& problems) {
    SavedSettings entries;
    for (const IniLine& line : ini_lines(text, section)) {
        if (line.kind == IniLine::Kind::entry)
            entries.push_back({std::string{line.key}, std::string{line.value}, line.number});
        if (line.kind == IniLine::Kind::broken)
            problems.push_back(
                {.line = line.number,
                 .message = "expected 'key = value', not " + in_quotes(trim(line.whole))});
    }
    return entries;
}

std::string with_section(std::string_view text, std::string_view section,
                         const SavedSettings& entries) {
    const std::vector<IniLine> lines = ini_lines(text, section);
    const std::string_view ending =
        lines.empty() || lines.front().ending.empty() ? "\n" : lines.front().ending;
    std::map<int, std::string_view> values;
    std::string added;
    for (const SavedSetting& entry : entries) {
        values[entry.line] = entry.value;
        if (entry.line != 0) continue;
        added.append(entry.key).append(entry.value.empty() ? " =" : " = ");
        added.append(entry.value).append(ending);
    }

    // New entries follow our last one, so that a comment on the next section stays with it.
    std::string result;
    std::size_t place = std::string::npos;
    for (const IniLine& line : lines) {
        if (line.kind != IniLine::Kind::entry)
            result += line.whole;
        else if (const auto found = values.find(line.number); found != values.end())
            result += with_value(line, found->second);
        if (line.kind != IniLine::Kind::foreign) place = result.size();
    }
    if (added.empty()) return result;
    const std::string_view before = without_bom(std::string_view{result}.substr(0, place));
    std::string lead{before.empty() || before.ends_with('\n') || before.ends_with('\r') ? ""
                                                                                        : ending};
    if (place == std::string::npos)
        lead.append(before.empty() ? "" : ending)
            .append("[")
            .append(section)
            .append("]")
            .append(ending);
    return result.insert(std::min(place, result.size()), lead + added);
}

int line_at(std::string_view text, std::size_t offset) {
    return static_cast<int>(ini_lines(text.substr(0, offset + 1), {}).size());
}

}  // namespace panbar::detail
