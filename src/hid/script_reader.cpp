#include "hid/script_reader.hpp"

#include <cmath>
#include <utility>

namespace panbar::detail::hid {
namespace {

bool has_flag(std::string_view flags, char flag) {
    return flags.find(flag) != std::string_view::npos;
}

bool is_delay_with_comma(std::string_view text) {
    std::string dotted{text};
    std::replace(dotted.begin(), dotted.end(), ',', '.');
    return read_delay(dotted).has_value();
}

}  // namespace

void ScriptReader::define(std::string_view name, std::optional<std::string_view> body) {
    if (!body) {
        scripts_[name].clear();
    } else if (!scripts_.try_emplace(name, expand(*body)).second) {
        files_->warn("the script " + in_quotes(name) + " is already defined, and the first stays");
    }
}

ScriptReader::Items ScriptReader::expand(std::string_view body) {
    Items items;
    for (bool more = true; more;) {
        const std::string_view text = body.substr(0, body.find('|'));
        more = text.size() < body.size();
        if (more) body.remove_prefix(text.size() + 1);
        const std::size_t before = items.size();
        if (const std::optional<double> seconds = read_delay(text)) {
            add_delay(text, *seconds, items);
        } else if (const auto script = scripts_.find(text); script != scripts_.end()) {
            items.insert(items.end(), script->second.begin(), script->second.end());
        } else {
            items.push_back(read_command(text));
        }
        items_ += items.size() - before;
        if (items_ > max_map_items) {
            files_->stop("a map's scripts can have at most 1000000 items in all");
            return {};
        }
        if (items.size() > HidMap::max_script_steps) {
            files_->error("a script can have at most 10000 items, with those of scripts it names");
            return {};
        }
    }
    return items;
}

void ScriptReader::add_delay(std::string_view text, double seconds, Items& items) {
    if (std::isnan(seconds)) files_->error(in_quotes(text) + " is no length of time");
    if (seconds < 0) files_->warn("the delay " + in_quotes(text) + " is lost: it is negative");
    if (seconds > 0) items.push_back({.seconds = seconds});
}

ScriptReader::Item ScriptReader::read_command(std::string_view text) {
    const std::string_view target = text.substr(0, text.find('/'));
    const std::string_view flags = text.substr(std::min(target.size() + 1, text.size()));
    if (flags.find_first_not_of("BR*") != std::string_view::npos)
        files_->error("unknown flag in " + in_quotes(text) + ": the flags are B, R and *");
    if (scripts_.contains(target))
        files_->warn(in_quotes(text) + " sends a command: a script's name cannot take flags");
    return {.target = target, .flags = flags};
}

bool ScriptReader::set_state(std::string_view word, HidStep& step) const {
    step.mode = declared_->find_mode(word);
    if (!step.mode && (word == "SHIFT" || word == "NOSHIFT")) step.shift = word == "SHIFT";
    return step.mode.has_value() || step.shift.has_value();
}

HidStep ScriptReader::make_step(const Item& item, double seconds) {
    const std::string_view target = item.target;
    HidStep step{.delay = milliseconds(std::round(seconds * 1000)),
                 .yields = has_flag(item.flags, 'B')};
    if (seconds > 0 && step.delay == Time{})
        files_->warn("a delay is lost: it is under half a millisecond");
    if (target.empty() || set_state(target, step)) return step;

    const std::size_t colon = target.find(':');
    const LabelledDevice* device =
        colon == std::string_view::npos ? nullptr : declared_->find_device(target.substr(0, colon));
    if (device && set_state(target.substr(colon + 1), step)) {
        if (!device->broken) step.device = device->device;
        return step;
    }
    if (device) {
        files_->warn(in_quotes(target) + " sends a command: what follows the device is no mode");
    } else if (read_delay(target)) {
        files_->error("a delay takes no flags: write " +
                      in_quotes(std::string{target}.append("|/").append(item.flags)));
    } else if (is_delay_with_comma(target)) {
        files_->warn(in_quotes(target) + " sends a command: a delay is written with a point");
    }
    step.name = names_.position_of(target, *map_);
    return step;
}

std::vector<HidStep> ScriptReader::read(std::string_view body, HidEvent event) {
    const std::size_t errors = files_->errors();
    const Items items = expand(body);
    if (event >= HidEvent::axis && items.size() > 1) {
        files_->error("an axis or a move takes one name, and no script");
        return {};
    }
    std::vector<HidStep> steps;
    double pending = 0;
    std::uint32_t mark = 0;
    for (const Item& item : items) {
        if (!steps.empty() && steps.back().loop) {
            files_->warn("what follows /R cannot be reached");
            break;
        }
        pending += item.seconds;
        if (item.seconds > 0) continue;
        if (has_flag(item.flags, '*')) mark = static_cast<std::uint32_t>(steps.size());
        HidStep& step = steps.emplace_back(make_step(item, std::exchange(pending, 0)));
        if (has_flag(item.flags, 'R')) step.loop = mark;
        if (const Error error = step_error(step)) files_->error(*error);
    }
    if (pending > 0) files_->warn("the last delay is lost: no command follows it");
    if (steps.empty()) steps.emplace_back();
    if (files_->errors() > errors) return {};
    const Error error = script_error(steps, event);
    if (!error) return steps;
    files_->error(*error);
    return {};
}

}  // namespace panbar::detail::hid
