#pragma once

#include <string_view>

namespace panbar::test {

/// A tape for a Set that has every verb but those of a recording's frames, every kind of action and
/// trigger, and every stage of a camera. Its numbers are awkward on purpose.
std::string_view tape_of_every_feature();

}  // namespace panbar::test
