#include <panbar/hid/compiler.hpp>

#include <set>
#include <unordered_map>
#include <utility>

#include "hid/controls.hpp"
#include "hid/script_reader.hpp"
#include "hid/trigger_reader.hpp"

namespace panbar {
namespace detail::hid {
namespace {

/// In the order of DeviceKind.
constexpr std::array<std::string_view, 4> device_words{"keyboard", "mouse", "gamepad", "joystick"};
/// In the order of HidEvent.
constexpr std::array<std::string_view, 4> event_words{"press", "release", "axis", "move"};

// The most bytes that these take in a `.hid`, apart from the names that the map chose.
constexpr std::size_t longest_hid_line = 48;
constexpr std::size_t longest_hid_step = 34;

class Compiler {
public:
    Compiler(const MapSource& source, Problems& problems)
        : files_{source, max_map_bytes, problems} {}

    std::optional<HidMap> run() {
        while (const std::optional<std::string_view> line = files_.next_line())
            if (const Error error = read_line(line->substr(0, line->find('#'))))
                files_.error(*error);
        if (files_.errors() > 0) return std::nullopt;
        map_.targets.assign(targets_.begin(), targets_.end());
        map_.modes.assign(declared_.modes.begin(), declared_.modes.end());
        map_.files = files_.paths();
        return std::move(map_);
    }

private:
    struct Statement {
        std::string_view word;
        std::string_view form;
        std::size_t least_words;
        std::size_t most_words;
        Error (Compiler::*read)(const Words&);
    };

    Error read_line(std::string_view line) {
        static constexpr auto statements = std::to_array<Statement>({
            {"map", "device:control event [modes] script, with no spaces in the script", 4, 5,
             &Compiler::map},
            {"define", "table:name number", 3, 3, &Compiler::define},
            {"include", "path", 2, 2, &Compiler::include},
            {"device", "type number label [table]", 4, 5, &Compiler::device},
            {"mode", "name", 2, 2, &Compiler::mode},
            {"bind", "target", 2, 2, &Compiler::bind},
            {"script", "name [script], with no spaces in the script", 2, 3, &Compiler::script},
            {"product", "device name", 3, 64, &Compiler::product},
            {"shape", "device:axis [dead_zone number] [curve number] [invert]", 3, 7,
             &Compiler::shape},
        });
        const Words words = words_of(line);
        if (words.empty()) return std::nullopt;
        if (has_control_character(line)) return "a control character in " + in_quotes(trim(line));
        for (const Statement& statement : statements) {
            if (statement.word != words[0]) continue;
            if (words.size() >= statement.least_words && words.size() <= statement.most_words)
                return (this->*statement.read)(words);
            return std::string{"expected: "}
                .append(statement.word)
                .append(" ")
                .append(statement.form);
        }
        Words known;
        for (const Statement& statement : statements) known.push_back(statement.word);
        return unknown_name("statement", words[0], known);
    }

    template <class Enum>
    std::optional<Enum> choose(std::string_view what, std::string_view word,
                               std::span<const std::string_view> known) {
        const auto found = std::find(known.begin(), known.end(), word);
        if (found != known.end()) return static_cast<Enum>(found - known.begin());
        files_.error(unknown_name(what, word, known));
        return std::nullopt;
    }

    /// Counts lines of the `.hid` before they are made, so that it can always be read again.
    bool has_room(std::size_t bytes, std::size_t times = 1) {
        if (times <= (max_hid_bytes - bytes_) / bytes) {
            bytes_ += bytes * times;
            return true;
        }
        files_.stop("the compiled map would be too large: the limit is 12 MiB");
        return false;
    }

    // Each statement gives the error that cut it short, and reports any others as it goes.

    Error include(const Words& words) {
        files_.include(words[1]);
        return std::nullopt;
    }

    Error bind(const Words& words) {
        if (files_.declare() && has_room(longest_hid_line + words[1].size()))
            targets_.insert(words[1]);
        return std::nullopt;
    }

    Error script(const Words& words) {
        scripts_.define(words[1], words.size() > 2 ? std::optional{words[2]} : std::nullopt);
        return std::nullopt;
    }

    Error define(const Words& words) {
        const Words parts = split(words[1], ':');
        if (parts.size() != 2)
            return "expected table:name, with one colon, and not " + in_quotes(words[1]);
        const std::optional<std::int64_t> value = read_integer(words[2]);
        if (!value)
            files_.error(in_quotes(words[2]) + " is not a number such as 12, 0x0c, 0o14 or 0b1100");
        declared_.tables[parts[0]][parts[1]] = value.value_or(0);
        return std::nullopt;
    }

    Error device(const Words& words) {
        const std::size_t errors = files_.errors();
        LabelledDevice device;
        device.device.kind = choose<DeviceKind>("type of device", words[1], device_words)
                                 .value_or(DeviceKind::keyboard);
        const std::int64_t number = read_decimal(words[2]).value_or(-1);
        if (number < 0 || number >= max_joysticks)
            files_.error("a device's number is from 0 to 7, and not " + in_quotes(words[2]));
        device.device.number = static_cast<std::uint8_t>(number);
        if (words.size() > 4) {
            const auto table = declared_.tables.find(words[4]);
            if (device.device.kind == DeviceKind::pad) {
                files_.error("a gamepad takes no table: its controls have fixed names");
            } else if (table == declared_.tables.end()) {
                files_.error(unknown_key("table", words[4], declared_.tables));
            } else {
                device.table = &table->second;
            }
        }
        device.broken = files_.errors() > errors;
        declared_.devices[words[3]] = device;
        return std::nullopt;
    }

    Error mode(const Words& words) {
        if (declared_.find_mode(words[1])) return std::nullopt;
        if (declared_.modes.size() == HidMap::max_modes)
            return "a map can have at most 16 modes, and " + in_quotes(words[1]) + " is more";
        declared_.modes.push_back(words[1]);
        return std::nullopt;
    }

    Error product(const Words& words) {
        const LabelledDevice* device = read_label(words[1], declared_, files_);
        if (!device) return std::nullopt;
        std::string name{words[2]};
        for (const std::string_view word : std::span{words}.subspan(3))
            name.append(" ").append(word);
        if (name.size() > 1 && name.front() == '"' && name.back() == '"')
            name = trim(std::string_view{name}.substr(1, name.size() - 2));
        const HidProduct product{device->device, name};
        if (Error error = product_error(product)) return error;
        if (files_.declare() && has_room(longest_hid_line + name.size()))
            map_.products.push_back(product);
        return std::nullopt;
    }

    Error shape(const Words& words) {
        const std::optional<LabelledEvent> word = read_labelled(words[1], declared_, files_);
        if (!word) return std::nullopt;
        const HidDevice device = word->device.device;
        if (Error error = event_error(device.kind, HidEvent::axis)) return error;
        const auto control = read_control(word->device, word->event, HidEvent::axis, files_);
        if (!control) return std::nullopt;
        if (control->sign != 0) return "a shape is for a whole axis, with no + or -";
        HidShape shape = default_shape(device, control->code);
        for (std::size_t i = 2; i < words.size(); ++i) {
            const std::string_view key = words[i];
            if (key == "invert") {
                shape.invert = true;
                continue;
            }
            if (key != "dead_zone" && key != "curve")
                return unknown_name("setting", key, Words{"dead_zone", "curve", "invert"});
            const auto value = ++i < words.size() ? parse_number(words[i]) : std::nullopt;
            if (!value) return in_quotes(key) + " needs a number after it";
            (key == "curve" ? shape.curve : shape.dead_zone) = *value;
        }
        if (Error error = shape_error(shape)) return error;
        if (files_.declare() && has_room(2 * longest_hid_line)) map_.shapes.push_back(shape);
        return std::nullopt;
    }

    std::vector<std::uint8_t> read_modes(std::string_view list) {
        std::vector<std::uint8_t> modes;
        if (list.find('*') != std::string_view::npos) {
            const std::size_t count = std::max<std::size_t>(declared_.modes.size(), 1);
            while (modes.size() < count) modes.push_back(static_cast<std::uint8_t>(modes.size()));
            return modes;
        }
        for (const std::string_view name : split(list, '|')) {
            const std::optional<std::uint8_t> mode = declared_.find_mode(name);
            if (!mode) {
                files_.error(unknown_name("mode", name, declared_.modes));
                return {};
            }
            modes.push_back(*mode);
        }
        return modes;
    }

    Error map(const Words& words) {
        const std::optional<LabelledEvent> word = read_labelled(words[1], declared_, files_);
        const std::optional<HidEvent> event = choose<HidEvent>("event", words[2], event_words);
        std::vector<HidTrigger> triggers;
        if (word && event) triggers = read_triggers(*word, *event, files_);
        const std::vector<std::uint8_t> modes = read_modes(words.size() > 4 ? words[3] : "*");
        const std::vector<HidStep> steps =
            scripts_.read(words.back(), event.value_or(HidEvent::press));
        if (steps.empty()) return std::nullopt;

        std::size_t bytes = longest_hid_line;
        for (const HidStep& step : steps)
            bytes += longest_hid_step + (step.name ? map_.names[*step.name].size() : 0);
        if (!has_room(bytes, modes.size() * triggers.size())) return std::nullopt;
        HidRecord record{.first_step = static_cast<std::uint32_t>(map_.steps.size()),
                         .step_count = static_cast<std::uint32_t>(steps.size()),
                         .source = files_.here()};
        map_.steps.insert(map_.steps.end(), steps.begin(), steps.end());
        int hidden = 0;
        for (const std::uint8_t mode : modes) {
            for (const HidTrigger& trigger : triggers) {
                record.trigger = trigger;
                record.trigger.mode = mode;
                hidden = std::max(hidden, line_hidden_by(record));
                map_.records.push_back(record);
            }
        }
        if (hidden > 0) files_.warn("this hides the binding on line " + std::to_string(hidden));
        return std::nullopt;
    }

    /// 0 for none. To hide another file's binding is how a user changes a shared map.
    int line_hidden_by(const HidRecord& record) {
        const HidSource earlier = std::exchange(bound_[match_key(record.trigger)], record.source);
        return earlier.file == record.source.file && earlier.line != record.source.line
                   ? earlier.line
                   : 0;
    }

    SourceFiles files_;
    Declarations declared_;
    HidMap map_;
    ScriptReader scripts_{declared_, files_, map_};
    std::set<std::string_view> targets_;
    std::unordered_map<std::uint64_t, HidSource> bound_;
    std::size_t bytes_ = 0;
};

}  // namespace
}  // namespace detail::hid

std::optional<HidMap> compile_map(const MapSource& source, Problems& problems) {
    return detail::hid::Compiler{source, problems}.run();
}

bool is_hid_path(std::string_view path) { return lower_case(path).ends_with(".hid"); }

std::optional<HidMap> read_map(const MapSource& source, Problems& problems) {
    if (is_hid_path(source.path)) return read_hid(source.text, source.path, problems);
    return compile_map(source, problems);
}

}  // namespace panbar
