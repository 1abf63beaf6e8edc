#include <CLI/CLI.hpp>

#include <iostream>

#include "window/run.hpp"

int main(int argc, char** argv) try {
    CLI::App app{"panbar's playground. Number keys switch scenes, and Escape quits."};
    std::optional<std::string> folder;
    std::optional<int> scene;
    bool film = false;
    app.add_option("--tour", folder, "Play the scripted tour off screen, and write PNGs here")
        ->type_name("DIR");
    app.add_option("--scene", scene, "The scene to start in, or the only one to tour")
        ->type_name("N");
    app.add_flag("--film", film, "In the tour, also write 20 frames for each second")
        ->needs("--tour");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (!folder) {
        if (playground::run_in_window(scene.value_or(1))) return 0;
        std::cout << "There is no display, so the playground plays its tour off screen.\n";
    }
    playground::run_tour(folder.value_or("panbar-tour"), scene, film);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "panbar-playground: error: " << error.what() << '\n';
    return 1;
}
