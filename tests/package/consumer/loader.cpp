// A game that loads its project, and has no editor.

#include <panbar/files/project.hpp>

int main() {
    panbar::Problems problems;
    const auto project = panbar::parse_project("[cameras.chase]", "game.toml", problems);
    panbar::Director director;
    if (project) install(*project, director);
    return director.find_camera("chase") ? 0 : 1;
}
