#include <panbar/files/file.hpp>
#include <panbar/files/maps.hpp>
#include <panbar/files/project.hpp>
#include <panbar/files/settings_file.hpp>
#include <panbar/files/tapes.hpp>
#include <panbar/replay/playback.hpp>
#include <panbar/replay/recorder.hpp>

#include "commands.hpp"
#include "report.hpp"

namespace panbar::cli {
namespace {

void add_problems(Problems& problems, const Problems& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

// There is no game here, so a name with no handler is nothing to warn of.
void use_map(VirtualDevice& device, HidMap map, Problems& problems) {
    const std::string target = map.targets.empty() ? "any" : map.targets.front();
    Problems found;
    if (!device.add_map(std::move(map), found)) add_problems(problems, found);
    device.apply({HidLayer::vehicle, target});
}

// As in a game, a bad entry is skipped and the run goes on. A file that is named must be there.
void use_settings(const std::string& path, Input& input, Director& director, Problems& problems) {
    if (!file_exists(path))
        return problems.push_back({.file = path, .message = "there is no such file"});
    Problems found;
    if (SettingsFile{path}.load(input, director, found))
        for (Problem& problem : found) problem.severity = Severity::warning;
    add_problems(problems, found);
}

void run(const Parts& parts, const Tape& tape, const PlayOptions& options, Problems& problems) {
    // The file is made only once the tape is known to be sound, so the first lines wait here.
    TapeSink file;
    std::string first_lines;
    std::optional<Recorder> recorder;
    if (options.record) {
        const auto sink = [&](std::string_view lines) {
            if (!file) first_lines += lines;
            return !file || file(lines);
        };
        recorder.emplace(parts, sink, RecorderSettings{.keep_text = options.keep_text});
    }
    Playback playback{
        parts, tape, {.fps = options.fps, .step = options.step, .checkpoints = 0, .on_update = [&] {
                          print_actions(*parts.input);
                      }}};
    if (options.record && !has_errors(playback.problems())) {
        file = create_tape(*options.record, problems);
        if (!file) return;
    }
    const bool begun = !file || file(first_lines);
    while (begun && playback.next_frame()) {
        print_cameras(*parts.director, playback.now());
        if (recorder) recorder->frame();
    }
    add_problems(problems, playback.problems());
    if (!recorder) return;
    recorder->stop();
    if (!begun || recorder->failed())
        problems.push_back(
            {.file = options.record.value_or(""), .message = "cannot write all of it"});
}

}  // namespace

void play(const PlayOptions& options, const Paths& include_folders, Problems& problems) {
    std::optional<HidMap> map;
    std::optional<Project> project = Project{};
    if (is_map(options.config))
        map = read_map_file(options.config, include_folders, problems);
    else
        project = load_project(options.config, problems);
    const std::optional<Tape> tape = open_tape(options.tape, problems);
    if (!project || !tape || has_errors(problems)) return;

    Input input{project->actions, settings_for(*tape, project->input)};
    Director director;
    install(*project, input);
    add_problems(problems, install(*project, director));
    if (options.viewport) director.resize(*options.viewport);
    if (options.settings) use_settings(*options.settings, input, director, problems);

    MapPrinter printer;
    std::optional<VirtualDevice> device;
    if (map) {
        use_map(device.emplace(input), std::move(*map), problems);
        device->add_observer(printer);
    }
    if (!has_errors(problems))
        run({&input, &director, device ? &*device : nullptr}, *tape, options, problems);
}

}  // namespace panbar::cli
