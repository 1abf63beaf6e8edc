#include "support/display/xvfb.hpp"

#include <cstdlib>
#include <cstring>
#include <sstream>
#include <stdexcept>

namespace panbar::test {

Xvfb::Xvfb()
    : server_{{"Xvfb", "-displayfd", "1", "-screen", "0",
               std::to_string(width) + "x" + std::to_string(height) + "x24", "-nolisten", "tcp",
               "-noreset", "-nocursor", "-r", "-fbdir", "."}} {
    if (!eventually([this] { return server_.output().ends_with('\n') || !server_.running(); }) ||
        !server_.running())
        throw std::runtime_error{"cannot start Xvfb; install xvfb. " + server_.errors()};
    display_ = ":" + std::to_string(std::stoi(server_.output()));

    // Nothing is to reach the user's own desktop, input method or session bus.
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
    setenv("DISPLAY", display_.c_str(), 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_VIDEO_DRIVER", "x11", 1);
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    // NOLINTEND(concurrency-mt-unsafe)
}

Xvfb& Xvfb::get() {
    static Xvfb server;
    return server;
}

std::string Xvfb::xdotool(std::string_view words) const {
    std::vector<std::string> command{"env", "DISPLAY=" + display_, "xdotool"};
    std::istringstream list{std::string{words}};
    for (std::string word; list >> word;) command.push_back(word);
    return output_of(std::move(command));
}

void Xvfb::focus(const std::string& title) const {
    // A window may go between being found and being focused, as SDL remakes one for a renderer.
    const bool focused = eventually([&] {
        return Process{{"env", "DISPLAY=" + display_, "xdotool", "search", "--onlyvisible",
                        "--name", title, "windowfocus"}}
                   .wait() == 0;
    });
    if (!focused) throw std::runtime_error{"no window is called " + title};
}

void Xvfb::set_layout(const std::string& layout) const {
    output_of({"setxkbmap", "-display", display_, layout});
}

std::string Xvfb::picture() const {
    const std::string file = contents_of(server_.folder() / "Xvfb_screen0");
    return file.substr(file.size() - std::size_t{4} * width * height);
}

std::uint32_t Xvfb::pixel(int x, int y) const {
    std::uint32_t value = 0;
    std::memcpy(&value, &picture().at(4 * (static_cast<std::size_t>(y) * width + x)), sizeof value);
    return value & 0xFFFFFFU;
}

}  // namespace panbar::test
