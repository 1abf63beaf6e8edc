#pragma once

#include <panbar/input/key.hpp>

#include <string_view>

namespace panbar::glfw {

/// From one of GLFW's key tokens, which name positions on a US keyboard too.
Key key_of(int token);
/// What the key types in the present layout. It lasts until the layout changes.
std::string_view text_of(Key key);

}  // namespace panbar::glfw
