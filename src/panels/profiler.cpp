// Each output's state, and a plot of its camera against that camera's target.

#include <algorithm>
#include <cmath>

#include "desk.hpp"

namespace panbar::detail {
namespace {

double part_of(Vec3 point, int axis) { return std::array{point.x, point.y, point.z}.at(axis); }

void draw_plot(const Trace& trace, int axis) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    const Vec2 size{ImGui::GetContentRegionAvail().x, ems(4.8F)};
    ImGui::Dummy(to_imgui(size));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                       ImGui::GetColorU32(ImGuiCol_FrameBg));
    if (trace.samples.empty()) return;

    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (const Trace::Sample& sample : trace.samples) {
        for (const Vec3 point : {sample.camera, sample.target.value_or(sample.camera)}) {
            least = std::min(least, part_of(point, axis));
            most = std::max(most, part_of(point, axis));
        }
    }
    // The first line of text has the top of the plot to itself.
    const double top = ems(1.5F);
    const double height = size.y - top - ems(0.4F);
    const Trace::Sample& last = trace.samples.back();
    const auto place = [&](Time time, Vec3 point) {
        const double share =
            most - least > 1e-9 ? (part_of(point, axis) - least) / (most - least) : 0.5;
        const double age = to_seconds(last.time - time) / to_seconds(Trace::length);
        return to_imgui(corner + Vec2{(size.x - 2) * (1 - age), top + height * (1 - share)});
    };
    for (std::size_t i = 1; i < trace.samples.size(); ++i) {
        const Trace::Sample& from = trace.samples[i - 1];
        const Trace::Sample& to = trace.samples[i];
        if (from.target && to.target)
            list.AddLine(place(from.time, *from.target), place(to.time, *to.target), warning_color,
                         1.5F);
        list.AddLine(place(from.time, from.camera), place(to.time, to.camera), good_color, 1.5F);
    }
    std::string caption = std::string{"xyz"}.substr(axis, 1) + " from " + short_number(least, 1) +
                          " to " + short_number(most, 1);
    if (last.target) caption += ",  gap " + short_number(part_of(*last.target - last.camera, axis));
    list.AddText(to_imgui(corner + Vec2{ems(0.4F), ems(0.2F)}), ImGui::GetColorU32(ImGuiCol_Text),
                 caption.c_str());
}

void draw_outputs(const Director& director) {
    if (!ImGui::BeginTable("outputs", 5, ImGuiTableFlags_RowBg)) return;
    for (const char* title : {"output", "camera", "zoom", "blend", "trauma"})
        ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    for (const OutputId output : director.outputs()) {
        const Picture& picture = director.picture(output);
        const Lens& lens = picture.view.lens();
        for (const std::string& cell :
             {std::string{director.name(output)},
              std::string{picture.camera ? director.name(picture.camera) : "(none)"},
              lens.is_perspective() ? "fov " + short_number(to_degrees(lens.fov), 1)
                                    : short_number(lens.zoom)}) {
            ImGui::TableNextColumn();
            show_text(cell);
        }
        for (const double share : {picture.blend_progress, picture.trauma}) {
            ImGui::TableNextColumn();
            ImGui::ProgressBar(static_cast<float>(share), {-1, ImGui::GetTextLineHeight()});
        }
    }
    ImGui::EndTable();
}

}  // namespace

void record_traces(Desk& desk) {
    const Director& director = *desk.director;
    if (desk.traces_frozen) return;
    std::erase_if(desk.traces,
                  [&](const Trace& trace) { return !director.settings(trace.output); });
    const Time now = director.now().real;
    for (const OutputId output : director.outputs()) {
        auto trace = std::find_if(desk.traces.begin(), desk.traces.end(),
                                  [&](const Trace& known) { return known.output == output; });
        if (trace == desk.traces.end()) trace = desk.traces.insert(trace, {output});
        // After a rewind, what lay ahead goes too.
        std::erase_if(trace->samples, [&](const Trace::Sample& sample) {
            return sample.time > now || now - sample.time > Trace::length;
        });
        const Picture& picture = director.picture(output);
        if (!picture.camera ||
            (!trace->samples.empty() && now - trace->samples.back().time < milliseconds(15)))
            continue;
        Trace::Sample sample{now, picture.logical.position + director.origin(), std::nullopt};
        if (const TargetId target = director.target_of(picture.camera); director.placed(target))
            sample.target = director.position(target) + director.origin();
        trace->samples.push_back(sample);
    }
}

void draw_profiler(Desk& desk) {
    const Director& director = *desk.director;
    draw_outputs(director);
    ImGui::Spacing();
    ImGui::Checkbox("Freeze", &desk.traces_frozen);
    ImGui::SameLine(0, ems(1.5F));
    show_text("camera", good_color);
    ImGui::SameLine();
    show_text("target", warning_color);
    ImGui::SameLine();
    show_dim("over the last 5 s");
    for (const Trace& trace : desk.traces) {
        if (trace.samples.empty()) continue;
        show_heading(director.name(trace.output));
        const int axes = director.view(trace.output).lens().is_2d() ? 2 : 3;
        for (int axis = 0; axis < axes; ++axis) draw_plot(trace, axis);
    }
}

}  // namespace panbar::detail
