#include <panbar/editor/dragger.hpp>

#include <panbar/director/director.hpp>

#include <algorithm>
#include <cmath>

namespace panbar {
namespace {

/// How many times each pull the point under a pixel lies from the handle. Nothing if the pulls
/// point too nearly along the ray to tell.
std::optional<Vec2> pulled_to(const Handle& handle, const Ray& ray) {
    const Vec3 first = handle.pulls[0].along;
    // A lone pull slides in the plane through it that faces the ray most.
    const Vec3 second =
        handle.pulls[1].start >= 0 ? handle.pulls[1].along : cross(first, ray.direction);
    const Vec3 normal = cross(first, second);
    const double facing = dot(normal, ray.direction);
    if (std::abs(facing) <= 0.02 * length(normal)) return std::nullopt;
    const Vec3 offset = ray.at(dot(normal, handle.place - ray.origin) / facing) - handle.place;
    const Vec2 pulled =
        Vec2{dot(cross(offset, second), normal), dot(cross(first, offset), normal)} /
        dot(normal, normal);
    return is_finite(pulled) ? std::optional{pulled} : std::nullopt;
}

/// Rounded to the greatest power of ten that is not above `grain`.
double in_round_amounts(double amount, double grain) {
    double parts = 1;
    double wholes = 1;
    while (1 / parts > grain && parts < 1e12) parts *= 10;
    while (wholes * 10 <= grain && wholes < 1e12) wholes *= 10;
    return std::round(amount * parts / wholes) * wholes / parts;
}

/// Without the error of a sum of decimals: 0.1 + 0.2 gives 0.3.
double tidy_sum(double a, double b) {
    if (b == 0) return a;
    double scale = 1e13;
    while (scale > 1 && std::max(std::abs(a), std::abs(b)) * scale > 1e14) scale /= 10;
    return (std::round((a + b) * scale) / scale) + 0.0;
}

void pull_numbers(std::vector<double>& numbers, const Handle::Pull& pull, double amount,
                  bool of_view) {
    double& start = numbers[pull.start];
    double no_size = 0;
    double& size = pull.size >= 0 ? numbers[pull.size] : no_size;
    // An edge stops at the opposite one, and a part of the view stays in the view.
    if (pull.side < 0) amount = std::min(amount, size);
    if (pull.side > 0) amount = std::max(amount, -size);
    if (of_view && pull.side <= 0) amount = std::max(amount, -start);
    if (of_view && pull.side >= 0) amount = std::min(amount, std::max(1 - start - size, 0.0));
    if (pull.side <= 0) start = tidy_sum(start, amount);
    size = tidy_sum(size, amount * pull.side);
}

}  // namespace

bool Dragger::press(const Gizmos& gizmos, Vec2 pixel) {
    release();
    if (const Handle* handle = gizmos.handle_at(pixel)) {
        const SettingList settings = editor_->settings(editor_->selected());
        const SettingValue* value = find_setting(settings, handle->path);
        const auto fits = [&](const Handle::Pull& pull) {
            return std::max(pull.start, pull.size) < static_cast<int>(value->numbers.size());
        };
        if (!value || !std::all_of(handle->pulls.begin(), handle->pulls.end(), fits)) return false;
        grip_ = Grip{editor_->selected(), *handle, gizmos.view(), pixel, value->numbers};
        editor_->end_drag();
        editor_->begin_drag();
        return true;
    }
    const GizmoLine* line = gizmos.line_at(pixel);
    if (!line) return false;
    const Director& director = *editor_->parts().director;
    editor_->select(line->style.zone
                        ? Subject{"zones", std::string{director.name(line->style.zone)}}
                        : Subject{"cameras", std::string{director.name(line->style.camera)}});
    return true;
}

Problems Dragger::move(Vec2 pixel) {
    // An undo or a reload ends the drag.
    if (!grip_ || !editor_->dragging()) return {};
    const Grip& grip = *grip_;
    const auto from = pulled_to(grip.handle, grip.view.ray(grip.pixel));
    const auto to = pulled_to(grip.handle, grip.view.ray(pixel));
    if (!from || !to) return {};
    const Vec2 moved = *to - *from;
    const double pixel_size =
        grip.view.units_per_pixel(grip.view.to_screen(grip.handle.place).depth);
    std::vector<double> numbers = grip.numbers;
    for (const auto& [pull, amount] :
         {std::pair{grip.handle.pulls[0], moved.x}, std::pair{grip.handle.pulls[1], moved.y}}) {
        if (pull.start >= 0)
            pull_numbers(numbers, pull, in_round_amounts(amount, pixel_size / length(pull.along)),
                         grip.handle.of_view);
    }
    return editor_->set_numbers(grip.subject, grip.handle.path, std::move(numbers));
}

void Dragger::release() {
    if (grip_) editor_->end_drag();
    grip_.reset();
}

void Dragger::cancel() {
    if (grip_) editor_->cancel_drag();
    grip_.reset();
}

}  // namespace panbar
