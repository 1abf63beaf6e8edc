// A widget for each field of any settings.

#include <panbar/base/text.hpp>

#include <algorithm>
#include <cmath>

#include "desk.hpp"

namespace panbar::detail {
namespace {

/// Such as `0 to 1`. A limit that only guards against overflow is not worth showing.
std::string range_text(const Field& field) {
    constexpr double unlimited = 1e9;
    const bool low = field.least > -unlimited;
    const bool high = field.most < unlimited;
    if (low && high) return number_text(field.least) + " to " + number_text(field.most);
    if (low) return "at least " + number_text(field.least);
    return high ? "at most " + number_text(field.most) : "";
}

class SettingWidgets final : public FieldWalker {
public:
    explicit SettingWidgets(Desk& desk) : desk_{&desk} {}

    bool flag(const Field& field, bool& value) override {
        return row(field, [&] { return ImGui::Checkbox("##flag", &value); });
    }

    bool numbers(const Field& field, Shape shape, std::span<double> values) override {
        return row(field, [&] {
            // A box has six, which would not fit in one line.
            const std::size_t in_line = values.size() > 4 ? 3 : values.size();
            bool changed = false;
            for (std::size_t at = 0; at < values.size(); at += in_line) {
                const ScopedId id{at};
                changed |= drag(field, values.subspan(at, std::min(in_line, values.size() - at)),
                                shape == Shape::integer, 0);
            }
            return changed;
        });
    }

    bool points(const Field& field, std::size_t width, std::vector<double>& values) override {
        return row(field, [&] {
            bool changed = false;
            for (std::size_t at = 0; at < values.size(); at += width) {
                const ScopedId id{at};
                changed |= drag(field, std::span{values}.subspan(at, width), false, button_room());
                if (!remove_button()) continue;
                const auto first = values.begin() + static_cast<std::ptrdiff_t>(at);
                values.erase(first, first + static_cast<std::ptrdiff_t>(width));
                return true;
            }
            if (!ImGui::Button("Add")) return changed;
            add_point(field, width, values);
            return true;
        });
    }

    bool text(const Field& field, std::string& value) override {
        return row(field, [&] { return text_field("##text", value); });
    }

    // A half-typed name would be refused or, for a context, made. So a list is typed in a popup.
    bool texts(const Field& field, std::vector<std::string>& values) override {
        return row(field, [&] {
            for (std::size_t i = 0; i < values.size(); ++i) {
                const ScopedId id{i};
                const bool removed = text_button(values[i] + "  x");
                show_tip("Removes it.");
                if (removed) {
                    values.erase(values.begin() + static_cast<std::ptrdiff_t>(i));
                    return true;
                }
                flow_before(i + 1 < values.size() ? values[i + 1] + "  x" : "Add");
            }
            std::optional<std::string> added = ask_for_text("Add", desk_->typed);
            if (added) values.push_back(std::move(*added));
            return added.has_value();
        });
    }

    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override {
        return row(field, [&] {
            const auto chosen = combo(names, static_cast<std::size_t>(index));
            if (chosen) index = static_cast<int>(*chosen);
            return chosen.has_value();
        });
    }

    bool reference(const Field& field, std::string_view kind, Id<void>& id) override {
        return row(field, [&] {
            std::vector<std::string_view> names{"(none)"};
            std::vector<Id<void>> ids{{}};
            const auto offer = [&](auto all) {
                for (const auto one : all) {
                    const std::string_view name = desk_->director->name(one);
                    if (kind != "target" &&
                        !desk_->editor->has({std::string{kind} + "s", std::string{name}}))
                        continue;
                    names.push_back(name);
                    ids.push_back({one.index, one.generation});
                }
            };
            if (const Director* director = desk_->director) {
                if (kind == "target") offer(director->targets());
                if (kind == "camera") offer(director->cameras());
                if (kind == "output") offer(director->outputs());
                if (kind == "zone") offer(director->zones());
            }
            const auto present = std::find(ids.begin(), ids.end(), id) - ids.begin();
            const auto chosen = combo(names, static_cast<std::size_t>(present) % ids.size());
            if (chosen) id = ids[*chosen];
            return chosen.has_value();
        });
    }

    // The box before a setting that may be absent. If it is there, its own row goes on from here.
    bool present(const Field& field, bool is_present) override {
        if (closed_ > 0) return is_present;
        boxed_ = path_of(field);
        const ScopedId id{boxed_};
        ImGui::Checkbox("##present", &is_present);
        ImGui::SameLine();
        if (is_present) return true;
        show_dim(field.key);
        show_tip(field.help);
        return false;
    }

    std::size_t count(const Field& field, std::size_t size) override {
        row(field, [&] {
            if (ImGui::Button("Add")) ++size;
            ImGui::SameLine();
            if (button_if("Remove last", size > 0)) --size;
            return false;
        });
        return size;
    }

    void open(const Field& field, std::optional<std::size_t> position) override {
        std::string label{field.key};
        if (position) label += "[" + std::to_string(*position) + "]";
        // A table that may be absent is there because it was asked for, so it starts open.
        const bool boxed = boxed_ == path_of(field);
        const bool drawn = closed_ == 0;
        if (drawn) ImGui::AlignTextToFramePadding();
        if (closed_ > 0 ||
            !ImGui::TreeNodeEx(label.c_str(),
                               boxed || position ? ImGuiTreeNodeFlags_DefaultOpen : 0))
            ++closed_;
        if (drawn) show_tip(field.help);
        FieldWalker::open(field, position);
    }

    void close() override {
        FieldWalker::close();
        if (closed_ > 0)
            --closed_;
        else
            ImGui::TreePop();
    }

private:
    static float button_room() {
        return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x;
    }
    static float unit_room() { return ems(5.6F); }

    static bool remove_button() {
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        return ImGui::Button("x", {ImGui::GetFrameHeight(), 0});
    }

    /// The name, the widgets and the unit, with the help and the range as a tip on all of them.
    template <class Widgets>
    bool row(const Field& field, const Widgets& widgets) {
        if (closed_ > 0) return false;
        const ScopedId id{path_of(field)};
        std::string tip{field.help};
        if (const std::string range = range_text(field); !range.empty())
            tip.append(tip.empty() ? "" : "\n").append(range).append(" ").append(field.unit);
        ImGui::AlignTextToFramePadding();
        show_text(field.key);
        show_tip(tip);
        ImGui::SameLine();
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left_ + ems(12)));
        ImGui::BeginGroup();
        ImGui::SetNextItemWidth(-unit_room());
        const bool changed = widgets();
        ImGui::EndGroup();
        show_tip(tip);
        if (!field.unit.empty()) {
            ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
            show_dim(field.unit);
        }
        return changed;
    }

    static bool drag(const Field& field, std::span<double> values, bool whole, float room) {
        double largest = 0;
        for (const double value : values) largest = std::max(largest, std::abs(value));
        const double span = field.most - field.least;
        const double speed = span <= 2 ? span / 400 : std::max(largest / 200, 0.01);

        const char* digits = largest < 1e4 ? "%.5g" : "%.10g";
        ImGui::SetNextItemWidth(-unit_room() - room);
        // A drag rounds to the digits that are shown, and a typed number keeps all of its own.
        return ImGui::DragScalarN("##numbers", ImGuiDataType_Double, values.data(),
                                  static_cast<int>(values.size()),
                                  static_cast<float>(whole ? std::max(speed, 0.1) : speed),
                                  &field.least, &field.most, whole ? "%.0f" : digits);
    }

    /// One that leaves the list valid: a rail goes straight on, a polygon gains a corner on its
    /// last edge, and a curve a key half way to its end.
    static void add_point(const Field& field, std::size_t width, std::vector<double>& values) {
        const bool is_curve = field.unit.empty();
        if (field.key == "polygon" && values.empty()) {
            values = {-50, -50, 50, -50, 50, 50, -50, 50};
            return;
        }
        const std::size_t size = values.size();
        for (std::size_t i = 0; i < width; ++i) {
            const double last = size >= width ? values[size - width + i] : 0;
            if (field.key == "polygon")
                values.push_back((last + values[i]) / 2);
            else if (is_curve)
                values.push_back((last + 1) / 2);
            else if (size >= 2 * width)
                values.push_back(2 * last - values[size - 2 * width + i]);
            else
                values.push_back(last + (size > 0 && i == 0 ? 5 : 0));
        }
    }

    static std::optional<std::size_t> combo(std::span<const std::string_view> names,
                                            std::size_t current) {
        std::optional<std::size_t> chosen;
        const std::string shown{current < names.size() ? names[current] : ""};
        if (!ImGui::BeginCombo("##choice", shown.c_str())) return chosen;
        for (std::size_t i = 0; i < names.size(); ++i) {
            const ScopedId id{i};
            if (text_choice(names[i], i == current)) chosen = i;
        }
        ImGui::EndCombo();
        return chosen;
    }

    Desk* desk_;
    float left_ = ImGui::GetCursorPosX();
    std::string boxed_;  ///< The path of the last setting that had a box.
    int closed_ = 0;  ///< How many of the tables that are being visited are folded or inside one.
};

}  // namespace

void draw_settings(Desk& desk, const Subject& subject) {
    const ScopedId id{to_string(subject)};
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, ems(0.9F));
    SettingWidgets widgets{desk};
    desk.edit(subject, widgets);
    ImGui::PopStyleVar();
}

}  // namespace panbar::detail
