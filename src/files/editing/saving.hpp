#pragma once

#include <panbar/editor/editor.hpp>

namespace panbar::detail {

/// A project file's text with an editor's unsaved changes in it, or nothing and why not. `text`
/// must be a good project. The result is one too, and has been read back and found to say what was
/// meant.
std::optional<std::string> with_unsaved(std::string text, const Editor& editor, Problems& problems);

}  // namespace panbar::detail
