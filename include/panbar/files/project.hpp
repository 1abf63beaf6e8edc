#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/controls/fly_control.hpp>
#include <panbar/controls/orbit_control.hpp>
#include <panbar/controls/pan_zoom_control.hpp>
#include <panbar/controls/player_view.hpp>
#include <panbar/director/director.hpp>
#include <panbar/input/capture.hpp>
#include <panbar/input/input.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace panbar {

/// What a project file says, as a plain value.
///
///     Input input{project.actions, project.input};
///     Director director;
///     install(project, input);
///     install(project, director);
///
/// Within a project, the id of a target, an output or a camera is its position in the list here.
/// After `install`, ask the director for its own ids by name.
struct Project {
    static constexpr std::size_t max_bytes = std::size_t{4} << 20U;
    /// Of tables, lists and the parts of dotted keys together.
    static constexpr int max_depth = 64;
    /// A table counts each time that a header or a dotted key names it.
    static constexpr int max_tables = 50'000;
    /// Keys and the items of lists together.
    static constexpr int max_values = 150'000;
    /// Of actions, of cameras, of zones and of outputs.
    static constexpr std::size_t max_named = 10'000;
    static constexpr std::size_t max_name_bytes = 128;

    Conventions conventions{};  ///< `[world]`
    InputSettings input{};      ///< `[input]`, and `input_y` of `[world]`
    LookSettings look{};        ///< `[look]`: what every player starts with.
    RumbleSettings rumble{};    ///< `[rumble]`: the same.
    Accessibility accessibility{};
    ActionMap actions{};  ///< `[actions.NAME]` and `[contexts.NAME]`

    /// Every target that a camera or a zone names.
    std::vector<std::string> targets{};
    /// The first is always `main`. The others, the cameras and the zones keep the file's order.
    std::vector<Output> outputs{Output{.name = "main"}};
    std::vector<VirtualCamera> cameras{};
    std::vector<Zone> zones{};

    /// For the game to give to the objects that it makes. Each has the table of its name.
    CaptureSettings capture{};
    /// These three have the project's conventions.
    FlySettings fly{};
    TurntableSettings turntable{};
    PanZoomSettings pan_zoom{};
    FlyControlSettings fly_control{};
    OrbitControlSettings orbit_control{};
    PanZoomControlSettings pan_zoom_control{};
    /// Its `output` holds for a director that had no outputs but `main` before `install`.
    PlayerViewSettings player_view{};

    /// Where a table, a key or an item of a list was written.
    struct Place {
        std::string field;  ///< Such as `actions.jump.bindings[1]`.
        int line = 0;
    };
    std::string file{};
    std::vector<Place> places{};  ///< Sorted by field.
};

/// Reads a project file. With any error it gives nothing, and `problems` gets the first syntax
/// error or else every problem, in the order of their lines. The path is UTF-8.
std::optional<Project> load_project(std::string_view path, Problems& problems);
/// The same from memory, as from an archive. `file` is only for naming problems.
std::optional<Project> parse_project(std::string_view text, std::string_view file,
                                     Problems& problems);

/// Gives each problem that has no line the project's file, and the line of its field or else of the
/// nearest table round that.
void locate(const Project& project, Problems& problems);

/// The warnings of <panbar/editor/review.hpp> for a project, each with its line.
Problems review(const Project& project);

/// Gives an Input the project's actions, contexts, look, rumble and touch. An action keeps the id
/// of its name. The `input` settings cannot change in a running Input: they go to its constructor.
void install(const Project& project, Input& input);
/// Adds the project's targets, outputs, cameras and zones to a director, or sets those that it has
/// by name, over `ease` of real time. It removes nothing. A project that was read from a file is
/// never refused; what is wrong with any other is left out, and returned.
Problems install(const Project& project, Director& director, Time ease = {});

}  // namespace panbar
