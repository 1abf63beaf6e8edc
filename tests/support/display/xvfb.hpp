#pragma once

#include <cstdint>
#include <string_view>

#include "support/display/process.hpp"

namespace panbar::test {

/// An X server with no screen, no window manager and no key repeat.
class Xvfb {
public:
    static constexpr int width = 1280;
    static constexpr int height = 720;

    /// The one server of this program, started at the first call. Windows that are made after that,
    /// by this program or by those that it starts, are on it.
    static Xvfb& get();

    /// Runs xdotool to its end with these words, such as `keydown w mousemove_relative -- 5 0`, and
    /// gives its output. The server has then sent the events.
    std::string xdotool(std::string_view words) const;
    /// Waits for a visible window whose title matches, and gives it the keyboard.
    void focus(const std::string& title) const;
    /// An XKB layout, such as `fr`.
    void set_layout(const std::string& layout) const;

    /// Rows of the screen as it is, each pixel as `0xRRGGBB`.
    std::vector<std::uint32_t> rows(int first, int count) const;
    std::uint32_t pixel(int x, int y) const { return rows(y, 1).at(x); }

private:
    Xvfb();

    Process server_;
    std::string display_;
};

}  // namespace panbar::test
