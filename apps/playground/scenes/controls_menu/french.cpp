#include "scenes/controls_menu/french.hpp"

#include <iomanip>
#include <map>
#include <sstream>
#include <utility>

namespace playground::controls_menu {
namespace {

using Catalogue = std::map<std::pair<std::string, std::string>, std::string>;

// A game would ask gettext, which needs the locale to be installed. These two files have each
// string on one line.
Catalogue read_french() {
    std::istringstream lines{
#include "french.inc"
    };
    Catalogue catalogue;
    std::string context;
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        std::string keyword;
        std::string value;
        std::istringstream{line} >> keyword >> std::quoted(value);
        if (keyword == "msgctxt") context = value;
        if (keyword == "msgid") text = value;
        if (keyword == "msgstr") catalogue[{context, text}] = value;
    }
    return catalogue;
}

}  // namespace

std::string in_french(const char* context, const char* text) {
    static const Catalogue catalogue = read_french();
    const auto found = catalogue.find({context, text});
    return found == catalogue.end() ? text : found->second;
}

}  // namespace playground::controls_menu
