#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/editor/editor.hpp>
#include <panbar/files/project.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace panbar {

/// Keeps a running game and its project file in step, through an editor: what changes on disk is
/// reloaded, and what is edited is saved. Both touch only the fields that changed.
class ProjectFile {
public:
    /// The game is taken to have installed the file as it is now. The file need not exist yet. The
    /// path is UTF-8, and the editor must outlive this.
    ProjectFile(Editor& editor, std::string_view path);
    ProjectFile(const ProjectFile&) = delete;
    ProjectFile& operator=(const ProjectFile&) = delete;
    ~ProjectFile();

    const std::string& path() const;

    /// Call it once a frame. If the file has changed, makes the same changes to the game as one
    /// undo step, and gives true. A file that is broken, empty or gone changes nothing.
    bool update();
    /// Writes the editor's unsaved changes into the file's text, and replaces the file in one step.
    /// What has changed on disk is reloaded first, and wins. Gives false and leaves the file as it
    /// is if that is broken or cannot be written; the changes are then still unsaved.
    bool save();
    /// Drops the unsaved changes and gives the game all that the file has, as one undo step.
    void revert();

    /// Those of the last reload, save or revert.
    const Problems& problems() const;
    /// Gives the file's name and line to each problem about something that is in the file.
    void locate(Problems& problems) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace panbar
