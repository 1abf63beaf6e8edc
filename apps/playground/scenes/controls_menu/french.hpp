#pragma once

#include <string>

namespace playground::controls_menu {

/// From po/fr.po and this scene's fr.po, which are compiled in; the text itself if neither has it.
std::string in_french(const char* context, const char* text);

}  // namespace playground::controls_menu
