#include <panbar/base/text.hpp>
#include <panbar/hid/compiler.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "hid/controls.hpp"
#include "hid/hid_format.hpp"
#include "hid/rules.hpp"
#include "hid/source_files.hpp"
#include "hid/words.hpp"

namespace panbar {
namespace detail::hid {
namespace {

/// Takes the fields of one line in turn, and remembers the first that is wrong.
class HidFields {
public:
    explicit HidFields(std::string_view text) : words_{words_of(text)} {}

    bool done() const { return next_ >= words_.size(); }
    std::string_view word(std::string_view what) {
        if (!done()) return words_[next_++];
        reject(std::string{"the line ends before its "}.append(what));
        return {};
    }
    /// A field narrower than `width` has lost a digit.
    template <class Value>
    Value integer(std::string_view what, int least, int most, std::size_t width) {
        const std::string_view text = word(what);
        const int value = parse_integer(text).value_or(least - 1);
        if (value >= least && value <= most && text.size() >= width)
            return static_cast<Value>(value);
        wrong(what, text);
        return {};
    }
    template <class Value>
    std::optional<Value> optional(std::string_view what, int most, std::size_t width) {
        const int value = integer<int>(what, -1, most, width);
        return value < 0 ? std::nullopt : std::optional{static_cast<Value>(value)};
    }
    double number(std::string_view what) {
        const std::string_view text = word(what);
        const std::optional<double> value = parse_number(text);
        if (!value) wrong(what, text);
        return value.value_or(0);
    }
    template <class Enum>
    Enum letter(std::string_view what, std::string_view letters) {
        const std::string_view text = word(what);
        if (text.size() == 1 && letters.find(text) != std::string_view::npos)
            return static_cast<Enum>(letters.find(text));
        wrong(what, text);
        return {};
    }
    HidDevice device() {
        const auto kind = letter<DeviceKind>("device", device_letters);
        return {kind, integer<std::uint8_t>("device number", 0, max_joysticks - 1, 1)};
    }

    void reject(Error error) {
        if (!error_) error_ = std::move(error);
    }
    Error finish() {
        if (!done()) reject(in_quotes(words_[next_]) + " is one field too many");
        return error_;
    }

private:
    void wrong(std::string_view what, std::string_view text) {
        reject(in_quotes(text).append(" is not a valid ").append(what));
    }

    Words words_;
    std::size_t next_ = 0;
    Error error_;
};

class HidReader {
public:
    HidReader(const MapSource& source, Problems& problems)
        : files_{source, max_hid_bytes, problems} {}

    std::optional<HidMap> run() {
        while (const std::optional<std::string_view> line = files_.next_line())
            if (const Error error = read_line(trim(*line))) files_.error("damaged: " + *error);
        if (files_.errors() == 0 && in_record())
            files_.error("damaged: the file ends in the middle of a record");
        if (files_.errors() > 0) return std::nullopt;
        map_.targets.assign(targets_.begin(), targets_.end());
        map_.files = files_.paths();
        return std::move(map_);
    }

private:
    bool in_record() const { return scope_.has_value() || first_step_ < map_.steps.size(); }

    Error read_line(std::string_view line) {
        if (line.empty() || line.front() == '#') return std::nullopt;
        if (has_control_character(line)) return "a control character in " + in_quotes(line);
        const bool declares = line.front() == target_line || line.front() == product_line ||
                              line.front() == shape_line;
        if (declares && !files_.declare()) return std::nullopt;
        HidFields fields{line.substr(1)};
        switch (line.front()) {
        case target_line: targets_.insert(fields.word("target")); break;
        case step_line: read_step(fields); break;
        case record_line: read_record(fields, false); break;
        case named_record_line: read_record(fields, true); break;
        case scope_line: scope_ = fields.device(); break;
        case product_line: read_product(fields); break;
        case shape_line: read_shape(fields); break;
        default: return in_quotes(line) + " is no line of a compiled map";
        }
        return fields.finish();
    }

    void read_step(HidFields& fields) {
        HidStep step{.device = std::exchange(scope_, std::nullopt)};
        const double delay = fields.number("delay");
        // Rounding must not turn a negative delay into none.
        step.delay = delay < 0 ? -never : milliseconds(std::round(delay * 1000));
        step.mode = fields.optional<std::uint8_t>("mode", HidMap::max_modes - 1, 3);
        step.shift = fields.optional<bool>("shift", 1, 5);
        step.yields = fields.integer<bool>("yield", 0, 1, 3);
        step.loop = fields.optional<std::uint32_t>("loop", HidMap::max_script_steps - 1, 3);
        if (!fields.done()) step.name = names_.position_of(fields.word("name"), map_);
        fields.reject(step_error(step));
        map_.steps.push_back(step);
    }

    void read_record(HidFields& fields, bool named) {
        HidTrigger trigger{.device = fields.device()};
        trigger.event = fields.letter<HidEvent>("event", event_letters);
        trigger.modifiers = fields.integer<std::uint16_t>("set of modifiers", 0, 0x7FFF, 4);
        trigger.shift = fields.integer<bool>("shift", 0, 1, 4);
        trigger.buttons = fields.integer<std::uint8_t>("set of buttons", 0, 0xFF, 4);
        if (named) {
            std::string error;
            const auto control =
                find_control(trigger.device.kind, fields.word("control"), trigger.event, error);
            if (!control) fields.reject(error);
            trigger.control = control.value_or(HidControl{});
        } else {
            trigger.control.code = fields.integer<std::uint16_t>("code", 0, highest_code, 4);
            if (trigger.device.kind == DeviceKind::pad) fields.reject("a gamepad has no codes");
        }
        trigger.mode = fields.integer<std::uint8_t>("mode", 0, HidMap::max_modes - 1, 2);

        const auto end = static_cast<std::uint32_t>(map_.steps.size());
        const HidRecord record{trigger, first_step_, end - first_step_, files_.here()};
        first_step_ = end;
        if (std::exchange(scope_, std::nullopt))
            fields.reject("a step is missing before this line");
        fields.reject(trigger_error(trigger));
        // After a wrong line the steps are not all known.
        if (std::exchange(errors_seen_, files_.errors()) == files_.errors())
            fields.reject(script_error(map_.steps_of(record), trigger.event));
        if (fields.finish()) ++errors_seen_;
        map_.records.push_back(record);
    }

    void read_product(HidFields& fields) {
        HidProduct product{.device = fields.device()};
        product.name = fields.word("name");
        while (!fields.done()) product.name.append(" ").append(fields.word("name"));
        fields.reject(product_error(product));
        map_.products.push_back(product);
    }

    void read_shape(HidFields& fields) {
        HidShape shape{.device = fields.device()};
        shape.axis = fields.integer<std::uint16_t>("axis", 0, highest_code, 4);
        shape.dead_zone = fields.number("dead zone");
        shape.curve = fields.number("curve");
        shape.invert = fields.integer<bool>("inversion", 0, 1, 3);
        fields.reject(shape_error(shape));
        map_.shapes.push_back(shape);
    }

    SourceFiles files_;
    HidMap map_;
    NamePool names_;
    std::set<std::string_view> targets_;
    std::optional<HidDevice> scope_;  ///< For the next step.
    std::uint32_t first_step_ = 0;    ///< Of the next record.
    std::size_t errors_seen_ = 0;     ///< Up to the last record.
};

}  // namespace
}  // namespace detail::hid

std::optional<HidMap> read_hid(std::string_view text, std::string_view path, Problems& problems) {
    const MapSource source{.text = text, .path = std::string{path}};
    return detail::hid::HidReader{source, problems}.run();
}

}  // namespace panbar
