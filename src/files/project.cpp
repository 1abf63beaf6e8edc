#include <panbar/base/text.hpp>
#include <panbar/files/file.hpp>
#include <panbar/files/project.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <unordered_map>

#include "files/native_file.hpp"
#include "files/toml_fields.hpp"

namespace panbar {
namespace {

/// The names of one kind of thing, with their positions.
class NameList {
public:
    /// Adds the name if it is new.
    Id<void> add(const std::string& name) {
        const auto [entry, added] =
            positions_.try_emplace(name, static_cast<std::uint32_t>(names_.size()));
        if (added) names_.emplace_back(entry->first);
        return {entry->second};
    }
    /// Adds the keys of a table such as `cameras`.
    void add_keys(const toml::table& root, std::string_view key) {
        const toml::node* node = detail::find_key(root, key);
        if (!node || !node->is_table()) return;
        for (const detail::TomlEntry& entry : detail::entries_of(*node->as_table()))
            add(std::string{entry.key->str()});
    }
    Id<void> find(std::string_view kind, const std::string& name, std::string& error) const {
        if (const auto entry = positions_.find(name); entry != positions_.end())
            return {entry->second};
        error = unknown_name(kind, name, names_);
        return {};
    }
    std::span<const std::string_view> names() const { return names_; }

private:
    std::unordered_map<std::string, std::uint32_t> positions_;
    std::vector<std::string_view> names_;
};

class ProjectReader {
public:
    ProjectReader(const toml::table& root, Project& project)
        : project_{&project},
          fields_{root,
                  [this](std::string_view kind, const std::string& name, std::string& error) {
                      return resolve(kind, name, error);
                  },
                  misread_, project.places} {
        outputs_.add(project.outputs.front().name);
        outputs_.add_keys(root, "outputs");
        cameras_.add_keys(root, "cameras");
        zones_.add_keys(root, "zones");
        find_stray_stages(root);
    }

    Problems read() {
        detail::describe_unnamed(fields_, *project_);
        check(project_->input, unsound_);
        read_actions();
        read_cameras();
        fields_.close();
        project_->targets.assign(targets_.names().begin(), targets_.names().end());
        std::sort(project_->places.begin(), project_->places.end(),
                  [](const Project::Place& a, const Project::Place& b) {
                      return std::tie(a.field, a.line) < std::tie(b.field, b.line);
                  });

        // A setting that could not be read has one problem, whatever its default breaks.
        std::set<std::string> reported;
        for (const Problem& problem : misread_) reported.insert(problem.field);
        std::erase_if(unsound_,
                      [&](const Problem& problem) { return reported.contains(problem.field); });
        misread_.insert(misread_.end(), unsound_.begin(), unsound_.end());
        return std::move(misread_);
    }

private:
    Id<void> resolve(std::string_view kind, const std::string& name, std::string& error) {
        if (kind == "target") return targets_.add(name);
        if (kind == "camera") return cameras_.find(kind, name, error);
        return (kind == "output" ? outputs_ : zones_).find(kind, name, error);
    }

    void each(std::string_view key, const std::function<void(const std::string& name)>& read) {
        fields_.each(key, [&](const std::string& name) {
            read(name);
            return unsound_.size() < max_problems;
        });
    }

    void find_stray_stages(const toml::table& root) {
        for (const char* key : {"follow", "shake"})
            if (const toml::node* node = detail::find_key(root, key); node && node->is_table())
                unsound_.push_back(
                    {.severity = Severity::warning,
                     .line = detail::line_of(node->source()),
                     .field = key,
                     .code = "CAM001",
                     .message =
                         std::string{"it belongs to no camera: write [cameras.NAME."} + key + "]"});
    }

    // A context exists by being named, so a slip would make an action that never comes on.
    void find_mistyped_contexts(const Action& action) {
        for (const std::string& name : action.contexts) {
            if (project_->actions.find_context(name)) continue;
            for (const std::string& declared : declared_contexts_) {
                if (comparisons_left_ == 0) return;
                --comparisons_left_;
                if (!is_near_name(name, declared)) continue;
                unsound_.push_back({.severity = Severity::warning,
                                    .field = "actions." + action.name + ".context",
                                    .message = in_quotes(name) + " has no table; did you mean " +
                                               in_quotes(declared) + "?"});
                break;
            }
        }
    }

    void read_actions() {
        ActionMap& map = project_->actions;
        each("contexts", [&](const std::string& name) {
            Context context{.name = name};
            describe(fields_, context);
            if (map.find_context(name))
                fields_.refuse({},
                               "there is already such a context, and letter case does not count");
            map.add_context(context, unsound_);
            declared_contexts_.push_back(name);
        });
        each("actions", [&](const std::string& name) {
            Action action{.name = name};
            const std::size_t before = misread_.size();
            describe(fields_, action);
            // With no type, nothing can be said of what fits it.
            if (misread_.size() > before && misread_[before].field == "actions." + name + ".type")
                action = {.name = name};
            find_mistyped_contexts(action);
            // An action that is refused still counts as a name, for the sequences that use it.
            Problems ignored;
            if (!map.add(action, unsound_)) map.add({.name = name, .type = action.type}, ignored);
        });
        if (unsound_.size() < max_problems && !fields_.overwhelmed()) map.check(unsound_);
    }

    template <class Settings>
    void read_into(Settings& settings, const std::string& name) {
        settings.name = name;
        if (name.empty()) fields_.refuse({}, "the name is empty");
        describe(fields_, settings);
        if constexpr (requires { settings.lens; })
            if (fields_.has("fov") && fields_.has("zoom"))
                fields_.refuse("fov", "give fov or zoom, not both");
        for (Problem& problem : check(settings)) unsound_.push_back(std::move(problem));
    }

    void read_cameras() {
        std::vector<Output>& outputs = project_->outputs;
        each("outputs", [&](const std::string& name) {
            read_into(name == outputs.front().name ? outputs.front() : outputs.emplace_back(),
                      name);
        });
        each("cameras",
             [&](const std::string& name) { read_into(project_->cameras.emplace_back(), name); });
        each("zones",
             [&](const std::string& name) { read_into(project_->zones.emplace_back(), name); });
    }

    Project* project_;
    Problems misread_;  ///< Values that are not what their keys take.
    Problems unsound_;  ///< What the parts themselves have against the settings.
    detail::TomlFields fields_;
    NameList targets_;
    NameList outputs_;
    NameList cameras_;
    NameList zones_;
    std::vector<std::string> declared_contexts_;
    int comparisons_left_ = 4096;  ///< Which keeps a file of long names quick to read.
};

int line_near(const Project& project, std::string_view field) {
    while (!field.empty()) {
        const auto place = std::lower_bound(
            project.places.begin(), project.places.end(), field,
            [](const Project::Place& a, std::string_view b) { return a.field < b; });
        if (place != project.places.end() && place->field == field) return place->line;
        const std::size_t cut = field.find_last_of(".[");
        field = field.substr(0, cut == std::string_view::npos ? 0 : cut);
    }
    return 0;
}

}  // namespace

void detail::describe_unnamed(Fields& fields, Project& project) {
    constexpr std::array<std::string_view, 2> directions{"down", "up"};
    fields.open({"world"}, std::nullopt);
    describe(fields, project.conventions);
    if (int way = project.input.y_up ? 1 : 0; fields.choice({"input_y"}, directions, way))
        project.input.y_up = way == 1;
    fields.close();
    fields({"input"}, project.input);
    fields({"look"}, project.look);
    fields({"rumble"}, project.rumble);
    fields({"accessibility"}, project.accessibility);
    fields({"capture"}, project.capture);
    fields({"fly"}, project.fly);
    fields({"turntable"}, project.turntable);
    fields({"pan_zoom"}, project.pan_zoom);
    project.fly.conventions = project.turntable.conventions = project.pan_zoom.conventions =
        project.conventions;
    fields({"fly_control"}, project.fly_control);
    fields({"orbit_control"}, project.orbit_control);
    fields({"pan_zoom_control"}, project.pan_zoom_control);
    fields({"player_view"}, project.player_view);
}

void locate(const Project& project, Problems& problems) {
    for (Problem& problem : problems) {
        if (problem.file.empty()) problem.file = project.file;
        if (problem.line == 0 && problem.file == project.file)
            problem.line = line_near(project, problem.field);
    }
}

std::optional<Project> parse_project(std::string_view text, std::string_view file,
                                     Problems& problems) {
    const std::optional<toml::table> root = detail::parse_toml(text, file, problems);
    if (!root) return std::nullopt;
    Project project{.file = std::string{file}};
    Problems found = ProjectReader{*root, project}.read();
    const bool refused = has_errors(found);
    locate(project, found);
    detail::tidy_problems(found, project.file);
    problems.insert(problems.end(), found.begin(), found.end());
    if (refused) return std::nullopt;
    return project;
}

std::optional<Project> load_project(std::string_view path, Problems& problems) {
    const std::optional<std::string> text = read_file(path, Project::max_bytes, problems);
    return text ? parse_project(*text, path, problems) : std::nullopt;
}

}  // namespace panbar
