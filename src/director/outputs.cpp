#include <panbar/camera/viewport.hpp>

#include "camera/soundness.hpp"
#include "director/admission.hpp"
#include "director/studio.hpp"

namespace panbar {

void detail::Studio::measure_output(OutputId id) {
    OutputState& output = outputs.state(id);
    output.pixels = picture_size(outputs.entry(id).settings, output.viewport);
    state.unsettled = true;
}

OutputId Director::add_output(Output settings, Problems* problems) {
    detail::Studio& studio = changing();
    if (!detail::admit_new(studio.outputs, "output", settings, problems)) return {};
    const OutputId id = studio.outputs.add(std::move(settings));
    ++studio.layout;
    studio.measure_output(id);
    studio.draw(id, studio.state.now);
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::add_output,
                            .output = id,
                            .output_settings = detail::shared_settings(studio.outputs, id)};
    });
    return id;
}

Problems Director::set(OutputId output, Output settings, Time ease) {
    detail::Studio& studio = changing();
    if (!studio.outputs.has(output)) return {};
    if (output == main_output) settings.name = name(main_output);
    Problems problems = detail::admit(studio.outputs, "output", settings, output);
    if (has_errors(problems)) return problems;
    if (ease > Time{}) studio.settle();
    const CameraId shown = ease > Time{} && studio.state.started ? active(output) : CameraId{};
    const detail::Transition departure = shown ? studio.departure(output) : detail::Transition{};
    const Output old = studio.outputs.replace(output, std::move(settings));
    ++studio.revision;
    studio.measure_output(output);
    if (shown) {
        const Shot before = studio.cameras.state(shown).shot;
        studio.refresh_camera(shown);
        const Shot& after = studio.cameras.state(shown).shot;
        if (after.pose != before.pose || after.lens != before.lens)
            studio.ease_change(output, departure, ease);
    }
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_output,
                            .output = output,
                            .name = old.name,
                            .length = ease,
                            .output_settings = detail::shared_settings(studio.outputs, output)};
    });
    return problems;
}

void Director::remove(OutputId output) {
    detail::Studio& studio = changing();
    if (!studio.outputs.has(output) || output == main_output) return;
    const std::string name = studio.outputs.remove(output);
    ++studio.layout;
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::remove_output, .output = output, .name = name};
    });
}

void Director::set_viewport(Rect viewport, OutputId output) {
    detail::Studio& studio = changing();
    if (!studio.outputs.has(output) || !detail::has_area(viewport)) return;
    Rect& current = studio.outputs.state(output).viewport;
    if (viewport == current) return;
    viewport = sound_viewport(viewport);
    studio.settle();
    current = viewport;
    studio.measure_output(output);
    studio.finish([&] {
        return DirectorCall{.kind = CallKind::set_viewport, .output = output, .viewport = viewport};
    });
}

void Director::resize(Size size, OutputId output) { set_viewport(PixelArea{size}.rect, output); }

void Director::fit(const Viewport& viewport) {
    const OutputId output = viewport.output();
    const Output* current = settings(output);
    if (!current) return;
    set_viewport(viewport.area(), output);
    const Lens lens = viewport.view().lens();
    if (lens == current->lens) return;
    Output changed = *current;
    changed.lens = lens;
    set(output, std::move(changed));
}

Rect Director::viewport(OutputId output) const {
    return studio_->outputs.has(output) ? studio_->outputs.state(output).viewport : Rect{};
}

void Director::shake(double trauma, OutputId output) {
    detail::Studio& studio = changing();
    if (!studio.outputs.has(output) || std::isnan(trauma)) return;
    trauma = std::clamp(trauma, -1.0, 1.0);
    studio.outputs.state(output).trauma.add(trauma, studio.state.now);
    studio.finish(
        [&] { return DirectorCall{.kind = CallKind::shake, .output = output, .trauma = trauma}; });
}

double Director::trauma(OutputId output) const {
    return studio_->outputs.has(output) ? studio_->outputs.state(output).trauma.level(now()) : 0;
}

std::span<const OutputId> Director::outputs() const { return studio_->outputs.ids(); }
OutputId Director::find_output(std::string_view name) const { return studio_->outputs.find(name); }
std::string_view Director::name(OutputId output) const { return studio_->outputs.name(output); }
const Output* Director::settings(OutputId output) const {
    return studio_->outputs.settings(output);
}

}  // namespace panbar
