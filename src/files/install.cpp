#include <panbar/base/fields.hpp>
#include <panbar/files/project.hpp>

namespace panbar {
namespace {

/// Turns a project's positions into a director's ids.
class Relinker final : public FieldWalker {
public:
    Relinker(const Project& project, const Director& director)
        : project_{&project}, director_{&director} {}

    /// Gives false if the settings name something that the director does not have yet.
    template <class Settings>
    bool relink(Settings& settings) {
        complete_ = true;
        describe(*this, settings);
        return complete_;
    }

    bool reference(const Field& /*field*/, std::string_view kind, Id<void>& id) override {
        if (!id) return false;
        const auto name_in = [&](const auto& list) {
            return id.index < list.size() ? std::string_view{list[id.index].name}
                                          : std::string_view{};
        };
        const auto take = [&](auto found) { id = {found.index, found.generation}; };
        if (kind == "camera") take(director_->find_camera(name_in(project_->cameras)));
        if (kind == "output") take(director_->find_output(name_in(project_->outputs)));
        if (kind == "zone") take(director_->find_zone(name_in(project_->zones)));
        if (kind == "target")
            take(id.index < project_->targets.size()
                     ? director_->find_target(project_->targets[id.index])
                     : TargetId{});
        complete_ = complete_ && static_cast<bool>(id);
        return true;
    }

private:
    const Project* project_;
    const Director* director_;
    bool complete_ = true;
};

void install_cameras(const Project& project, Director& director, Time ease, Relinker& links,
                     Problems& problems) {
    const auto set = [&](VirtualCamera camera, Time time) {
        const CameraId id = director.find_camera(camera.name);
        // A file cannot hold the game's own stages, so it does not take them away.
        if (const VirtualCamera* old = director.settings(id); old && camera.stages.empty())
            camera.stages = old->stages;
        for (Problem& problem : director.set(id, std::move(camera), time))
            problems.push_back(std::move(problem));
    };
    // A camera that names a later one keeps its place in the order, and is set once all are there.
    std::vector<const VirtualCamera*> waiting;
    for (const VirtualCamera& written : project.cameras) {
        VirtualCamera camera = written;
        const bool complete = links.relink(camera);
        const bool known = static_cast<bool>(director.find_camera(camera.name));
        if (!complete || known) waiting.push_back(&written);
        if (known) continue;
        if (!complete) camera.blends_from.clear();
        director.add_camera(std::move(camera), &problems);
    }
    for (const VirtualCamera* written : waiting) {
        VirtualCamera camera = *written;
        links.relink(camera);
        set(std::move(camera), ease);
    }
}

}  // namespace

void install(const Project& project, Input& input) {
    ActionMap map = input.map();
    map.assign_by_name(project.actions);
    input.set_map(map);
    for (int player = 0; player < input.players(); ++player) {
        input.player(player).set_look(project.look);
        input.player(player).set_rumble_settings(project.rumble);
    }
    input.set_touch(project.input.touch);
}

Problems install(const Project& project, Director& director, Time ease) {
    Problems problems;
    const auto keep = [&](const Problems& more) {
        problems.insert(problems.end(), more.begin(), more.end());
    };
    director.set_conventions(project.conventions);
    director.set_accessibility(project.accessibility);
    for (const std::string& name : project.targets) director.add_target(name);
    for (const Output& output : project.outputs) {
        if (const OutputId id = director.find_output(output.name))
            keep(director.set(id, output, ease));
        else
            director.add_output(output, &problems);
    }
    Relinker links{project, director};
    install_cameras(project, director, ease, links, problems);
    for (Zone zone : project.zones) {
        links.relink(zone);
        if (const ZoneId id = director.find_zone(zone.name))
            keep(director.set(id, std::move(zone)));
        else
            director.add_zone(std::move(zone), &problems);
    }
    locate(project, problems);
    return problems;
}

}  // namespace panbar
