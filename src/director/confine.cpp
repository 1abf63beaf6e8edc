#include <panbar/director/confine.hpp>

#include <panbar/base/hash.hpp>

#include "director/enclosure.hpp"
#include "director/rigging.hpp"

namespace panbar {
namespace {

/// The last view that fitted nowhere, and the part of it that does. Finding that takes many
/// searches.
struct ConfineState {
    std::uint64_t polygon = 0;
    detail::Pane too_large{};
    detail::Pane fitting{};
};

class ConfineStage final : public StageWith<ConfineState> {
public:
    explicit ConfineStage(const Confine& confine) : confine_{confine}, enclosure_{confine.polygon} {
        Hasher hasher;
        for (const Vec2 corner : confine.polygon) hasher.add(corner);
        fingerprint_ = hasher.value();
    }

    Phase phase() const override { return Phase::confine; }

    void check(Problems& problems) const override {
        if (const auto& box = confine_.box; box && *box != repaired(*box))
            problems.push_back({.field = "box", .message = "its size may not be negative"});
        const std::vector<Vec2>& polygon = confine_.polygon;
        if (polygon.empty() ||
            !detail::check_count("polygon", polygon.size(), Confine::most_corners, problems))
            return;
        if (const auto crossing = detail::find_crossing(polygon)) {
            problems.push_back({.field = "polygon",
                                .message = "crosses or touches itself: the edge from polygon[" +
                                           std::to_string(crossing->first) +
                                           "] meets the edge from polygon[" +
                                           std::to_string(crossing->second) + "]"});
        } else if (!enclosure_.has_area()) {
            problems.push_back(
                {.field = "polygon", .message = "needs three corners that are not in one line"});
        }
    }

    void step(StageStep& step, Shot& shot, ConfineState& state) const override {
        const Vec3 wanted = shot.pose.position;
        confine(step, shot, state);
        if (shot.pose.position == wanted) return;
        // A camera that leans on a slanted edge is put back with some rounding, and must still
        // rest.
        const Vec3 last = step.previous().pose.position;
        if (distance(shot.pose.position, last) < enclosure_.tolerance()) shot.pose.position = last;
        if (shot.aimed && shot.subject && !shot.lens.is_2d()) {
            const Conventions& conventions = step.conventions();
            const Vec3 ray =
                detail::ray_of(*shot.subject - wanted, shot.pose.rotation, conventions);
            shot.pose.rotation = from_angles(
                detail::angles_to_see(*shot.subject - shot.pose.position, ray,
                                      to_angles(shot.pose.rotation, conventions), conventions),
                conventions);
        }
    }

    void frame(const StageFrame& frame, Shot& shot, const ConfineState& /*before*/,
               const ConfineState& after) const override {
        ConfineState state = after;
        confine(frame, shot, state);
    }

private:
    void confine(const StageContext& context, Shot& shot, ConfineState& state) const {
        if (const auto& box = confine_.box) {
            const Vec3 size = box->most - box->least;
            if (shot.lens.is_2d()) {
                detail::keep_within({box->least.x, box->least.y, size.x, size.y}, shot,
                                    context.viewport(), context.conventions());
            } else {
                shot.pose.position = clamp(shot.pose.position, *box);
            }
        }
        if (enclosure_.has_area()) keep_in_polygon(context, shot, state);
    }

    void keep_in_polygon(const StageContext& context, Shot& shot, ConfineState& state) const {
        detail::Pane pane{context.view_size(shot.lens, 1) / 2,
                          normalized(xy(right_of(shot.pose.rotation)), {1, 0})};
        Vec2 to_middle;
        if (!shot.lens.is_2d()) {
            const auto [least, most] =
                detail::footprint_of(shot, context.viewport(), context.conventions());
            pane = {(most - least) / 2};
            to_middle = (least + most) / 2;
        }

        const Vec2 wanted = xy(shot.pose.position) + to_middle;
        const bool known = state.polygon == fingerprint_ && state.too_large == pane;
        auto place = enclosure_.nearest(wanted, known ? state.fitting : pane);
        if (!place && !known) {
            state = {fingerprint_, pane, enclosure_.shrunk_to_fit(pane)};
            place = enclosure_.nearest(wanted, state.fitting);
        }
        if (place && *place != wanted)
            shot.pose.position = with_z(*place - to_middle, shot.pose.position.z);
    }

    Confine confine_;
    detail::Enclosure enclosure_;
    std::uint64_t fingerprint_ = 0;
};

}  // namespace

void describe(Fields& fields, Confine& confine) {
    detail::describe_box(
        fields,
        {.key = "box",
         .unit = "units",
         .help = "What the eye stays in: the least x, y and z, and then the size."},
        confine.box);
    fields({.key = "polygon", .unit = "units", .help = "The corners of what the view stays in."},
           confine.polygon);
}

std::shared_ptr<const Stage> make_stage(const Confine& confine) {
    return std::make_shared<ConfineStage>(confine);
}

}  // namespace panbar
