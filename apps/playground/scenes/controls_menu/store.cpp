#include "scenes/controls_menu/store.hpp"

#include <panbar/base/text.hpp>
#include <panbar/files/file.hpp>

#include <cstdlib>

namespace playground::controls_menu {
namespace {

std::filesystem::path settings_folder() {
    for (const auto& [variable, within] :
         {std::pair{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", ".config"}})
        // NOLINTNEXTLINE(concurrency-mt-unsafe): the playground has one thread.
        if (const char* value = std::getenv(variable); value && *value != '\0')
            return std::filesystem::path{value} / within / "panbar-playground";
    return "panbar-playground";
}

std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string first_of(pb::Problems problems) {
    if (problems.empty()) return {};
    std::string& file = problems.front().file;
    file.erase(0, file.find_last_of("/\\") + 1);
    return to_string(problems.front());
}

}  // namespace

Store::Store() : folder_{settings_folder()}, file_{utf8(folder_ / "settings.ini")} {}

std::string Store::load(pb::Input& input, bool& french) {
    constexpr std::size_t longest = 64;
    pb::Problems none_yet;
    french =
        pb::trim(pb::read_file(utf8(folder_ / "language"), longest, none_yet).value_or("")) == "fr";
    pb::Problems problems;
    file_.load(input, problems);
    return first_of(problems);
}

std::string Store::save(const pb::Input& input, bool french) const {
    std::error_code reported_by_saving;
    create_directories(folder_, reported_by_saving);
    pb::Problems problems;
    file_.save(input, problems);
    pb::replace_file(utf8(folder_ / "language"), french ? "fr\n" : "en\n", problems);
    return first_of(problems);
}

}  // namespace playground::controls_menu
