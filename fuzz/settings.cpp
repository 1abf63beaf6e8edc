#include <panbar/input/rebinding.hpp>

#include "bytes.hpp"
#include "files/ini.hpp"
#include "game.hpp"

namespace panbar::fuzz {
namespace {

void load(Input& input, std::string_view text) {
    Problems problems;
    load_settings(input, detail::read_section(text, "input", problems), problems);
}

std::string saved_into(std::string_view text, const Input& input) {
    Problems problems;
    SavedSettings entries = detail::read_section(text, "input", problems);
    save_settings(input, entries);
    return detail::with_section(text, "input", entries);
}

}  // namespace

void run(std::string_view input) {
    static const ActionMap map = every_action();
    Input first{map};
    load(first, input);
    Rebinder{first}.rebind({map.bindables().front()}, binding("key:F7"));
    const std::string text = saved_into(input, first);

    Input restarted{map};
    load(restarted, text);
    require(restarted.look() == first.look(), "the look survives a restart");
    require(saved_into(text, restarted) == text, "a restart changes nothing in the file");
}

}  // namespace panbar::fuzz
