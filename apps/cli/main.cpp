#include <panbar/base/text.hpp>
#include <panbar/files/file.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>

#include "commands.hpp"

namespace panbar::cli {
namespace {

constexpr int bad_input = 1;
constexpr int wrong_call = 2;

double number_within(const char* option, const std::string& text, double least, double most) {
    const std::optional<double> number = parse_number(text);
    if (number && *number >= least && *number <= most) return *number;
    throw CLI::ValidationError{option, "expected a number from " + number_text(least) + " to " +
                                           number_text(most) + ", not " + in_quotes(text)};
}

Size viewport_of(const std::string& text) {
    const std::size_t x = text.find_first_of("xX");
    const Size size{parse_integer(text.substr(0, x)).value_or(0),
                    x == std::string::npos ? 0 : parse_integer(text.substr(x + 1)).value_or(0)};
    if (size.width > 0 && size.height > 0) return size;
    throw CLI::ValidationError{"--viewport",
                               "expected a size such as 1280x720, not " + in_quotes(text)};
}

void refuse_overwriting(const char* option, const std::optional<std::string>& output,
                        const Paths& inputs) {
    for (const std::string& input : inputs)
        if (output && same_file(*output, input))
            throw CLI::ValidationError{option, "this would write over " + in_quotes(input)};
}

void add_text_option(CLI::App& command, const char* name, const char* value, const char* help,
                     const std::function<void(const std::string&)>& take) {
    command.add_option_function<std::string>(name, take, help)->type_name(value);
}

void add_play_options(CLI::App& command, PlayOptions& options) {
    command.add_option("CONFIG", options.config, "A project file, a .map or a .hid")->required();
    command.add_option("TAPE", options.tape, "A tape, written or recorded")->required();
    add_text_option(command, "--settings", "INI", "A player's settings",
                    [&](const std::string& path) { options.settings = path; });
    add_text_option(
        command, "--fps", "N", "Frames a second, for a tape with no frame lines (60)",
        [&](const std::string& text) { options.fps = number_within("--fps", text, 0.0001, 1e6); });
    add_text_option(command, "--step", "MS", "The director's step; 0 is once a frame (1)",
                    [&](const std::string& text) {
                        options.step =
                            parse_number(text) == 0.0
                                ? Time{}
                                : milliseconds(number_within("--step", text, 0.001, 1e9));
                    });
    add_text_option(command, "--viewport", "WxH", "The main output's size in pixels (1920x1080)",
                    [&](const std::string& text) { options.viewport = viewport_of(text); });
    add_text_option(command, "--record", "FILE",
                    "Write the run as a tape, with a state hash on each frame",
                    [&](const std::string& path) { options.record = path; });
    command.add_flag("--keep-text", options.keep_text, "Record typed text too");
}

int run_command(int argc, char** argv) {
    CLI::App app{"Checks, compiles and plays panbar's files, with no window.", "panbar"};
    app.set_version_flag("--version", "panbar " PANBAR_VERSION_TEXT);
    app.require_subcommand(1);
    app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
        return std::string{"panbar: error: "} + error.what() +
               "\nThe commands are check, compile and play; see panbar --help.\n";
    });
    Problems problems;
    Paths include_folders;

    Paths files;
    CLI::App& check_command = *app.add_subcommand(
        "check", "List the problems of project files (.toml), maps (.map, .hid) and tapes");
    check_command.add_option("FILE", files, "The files")->required();
    check_command.callback([&] {
        for (const std::string& file : files) {
            Problems own;
            check_file(file, include_folders, own);
            problems.insert(problems.end(), own.begin(), own.end());
        }
    });

    std::string map;
    std::optional<std::string> output;
    CLI::App& compile_command = *app.add_subcommand("compile", "Compile a .map to a .hid");
    compile_command.add_option("MAP", map, "The map")->required();
    add_text_option(compile_command, "-o,--output", "FILE",
                    "Write here, and not to standard output",
                    [&](const std::string& path) { output = path; });
    compile_command.callback([&] {
        refuse_overwriting("-o", output, {map});
        compile(map, include_folders, output, problems);
    });

    PlayOptions options;
    CLI::App& play_command = *app.add_subcommand(
        "play", "Run a tape through a project file or a map, and print what happens");
    add_play_options(play_command, options);
    play_command.callback([&] {
        refuse_overwriting("--record", options.record,
                           {options.config, options.tape, options.settings.value_or("")});
        play(options, include_folders, problems);
    });

    for (CLI::App* command : {&check_command, &compile_command, &play_command})
        command
            ->add_option("-I,--include", include_folders, "A folder to search for a map's includes")
            ->type_name("DIR")
            ->allow_extra_args(false);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_call;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        problems.push_back({.file = "panbar", .message = "cannot write to standard output"});
    return flush_problems(problems) ? 0 : bad_input;
}

}  // namespace
}  // namespace panbar::cli

int main(int argc, char** argv) {
    try {
        return panbar::cli::run_command(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "panbar: error: %s\n", error.what());
        return panbar::cli::bad_input;
    }
}
