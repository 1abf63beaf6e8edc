#include "support/display/xvfb.hpp"

#include <cstdlib>
#include <fstream>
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

std::vector<std::uint32_t> Xvfb::rows(int first, int count) const {
    // The file is a header, and then the pixels.
    std::ifstream file{server_.folder() / "Xvfb_screen0", std::ios::binary};
    file.seekg(std::streamoff{4} * width * (first - height), std::ios::end);
    std::vector<std::uint32_t> pixels(std::size_t{width} * count);
    if (!file.read(reinterpret_cast<char*>(pixels.data()), 4 * std::ssize(pixels)))
        throw std::runtime_error{"cannot read the screen"};
    for (std::uint32_t& pixel : pixels) pixel &= 0xFFFFFFU;
    return pixels;
}

}  // namespace panbar::test
