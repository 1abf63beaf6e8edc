#include <panbar/base/fields.hpp>
#include <panbar/base/text.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace panbar {
namespace {

// Shows the visitor copies of the members, and takes them back if it changed them.
template <class... Members>
bool visit_members(Fields& fields, const Field& field, Shape shape, Members&... members) {
    std::array values{members...};
    if (!fields.numbers(field, shape, values)) return false;
    std::size_t i = 0;
    ((members = values[i++]), ...);
    return true;
}

template <class... Members>
bool visit_angles(Fields& fields, const Field& field, Shape shape, Members&... radians) {
    std::array values{radians...};
    if (!fields.angles(field, shape, values)) return false;
    std::size_t i = 0;
    ((radians = values[i++]), ...);
    return true;
}

int nearest_int(double value) {
    return std::isnan(value) ? 0 : static_cast<int>(std::round(std::clamp(value, -2e9, 2e9)));
}

}  // namespace

double tidy_degrees(double radians) {
    const double exact = to_degrees(radians);
    double scale = 1;
    for (int decimals = 0; decimals <= 15; ++decimals, scale *= 10) {
        const double rounded = std::round(exact * scale) / scale;
        if (degrees(rounded) == radians) return rounded;
    }
    return exact;
}

bool Fields::angles(const Field& field, Shape shape, std::span<double> radians) {
    std::array<double, 3> buffer{};
    const std::span<double> shown = std::span{buffer}.first(radians.size());
    std::transform(radians.begin(), radians.end(), shown.begin(), tidy_degrees);
    if (!numbers(field, shape, shown)) return false;
    std::transform(shown.begin(), shown.end(), radians.begin(), degrees);
    return true;
}

bool Fields::operator()(const Field& field, double& value) {
    return visit_members(*this, field, Shape::number, value);
}

bool Fields::operator()(const Field& field, int& value) {
    Field bounded = field;
    bounded.least = std::max(field.least, -2e9);
    bounded.most = std::min(field.most, 2e9);
    double number = value;
    if (!visit_members(*this, bounded, Shape::integer, number)) return false;
    value = nearest_int(number);
    return true;
}

bool Fields::operator()(const Field& field, Time& value) {
    double number = to_seconds(value);
    if (!(*this)(field, number)) return false;
    value = seconds(number);
    return true;
}

bool Fields::operator()(const Field& field, Vec2& value) {
    return visit_members(*this, field, Shape::pair, value.x, value.y);
}

bool Fields::operator()(const Field& field, Vec3& value) {
    return visit_members(*this, field, Shape::triple, value.x, value.y, value.z);
}

bool Fields::operator()(const Field& field, Rect& value) {
    return visit_members(*this, field, Shape::rect, value.x, value.y, value.width, value.height);
}

bool Fields::operator()(const Field& field, Size& value) {
    Vec2 pair{static_cast<double>(value.width), static_cast<double>(value.height)};
    if (!(*this)(field, pair)) return false;
    value = {nearest_int(pair.x), nearest_int(pair.y)};
    return true;
}

bool Fields::operator()(const Field& field, std::vector<Vec2>& values) {
    std::vector<double> flat;
    for (const Vec2 point : values) flat.insert(flat.end(), {point.x, point.y});
    if (!points(field, 2, flat)) return false;
    values.clear();
    for (std::size_t i = 0; i + 1 < flat.size(); i += 2) values.push_back({flat[i], flat[i + 1]});
    return true;
}

bool Fields::operator()(const Field& field, std::vector<Vec3>& values) {
    std::vector<double> flat;
    for (const Vec3 point : values) flat.insert(flat.end(), {point.x, point.y, point.z});
    if (!points(field, 3, flat)) return false;
    values.clear();
    for (std::size_t i = 0; i + 2 < flat.size(); i += 3)
        values.push_back({flat[i], flat[i + 1], flat[i + 2]});
    return true;
}

bool Fields::angle(const Field& field, double& radians) {
    return visit_angles(*this, field, Shape::number, radians);
}

bool Fields::angle(const Field& field, Vec2& radians) {
    return visit_angles(*this, field, Shape::pair, radians.x, radians.y);
}

bool Fields::angle(const Field& field, Vec3& radians) {
    return visit_angles(*this, field, Shape::triple, radians.x, radians.y, radians.z);
}

bool FieldWalker::flag(const Field& /*field*/, bool& /*value*/) { return false; }
bool FieldWalker::numbers(const Field& /*field*/, Shape /*shape*/, std::span<double> /*values*/) {
    return false;
}
bool FieldWalker::points(const Field& /*field*/, std::size_t /*width*/,
                         std::vector<double>& /*values*/) {
    return false;
}
bool FieldWalker::text(const Field& /*field*/, std::string& /*value*/) { return false; }
bool FieldWalker::texts(const Field& /*field*/, std::vector<std::string>& /*values*/) {
    return false;
}
bool FieldWalker::choice(const Field& /*field*/, std::span<const std::string_view> /*names*/,
                         int& /*index*/) {
    return false;
}
bool FieldWalker::reference(const Field& /*field*/, std::string_view /*kind*/, Id<void>& /*id*/) {
    return false;
}
bool FieldWalker::present(const Field& /*field*/, bool is_present) { return is_present; }
std::size_t FieldWalker::count(const Field& /*field*/, std::size_t size) { return size; }

void FieldWalker::open(const Field& field, std::optional<std::size_t> position) {
    lengths_.push_back(path_.size());
    path_ = path_of(field);
    if (position) path_.append("[").append(std::to_string(*position)).append("]");
}

void FieldWalker::close() {
    path_.resize(lengths_.back());
    lengths_.pop_back();
}

std::string FieldWalker::path_of(const Field& field) const {
    return std::string{path_}.append(path_.empty() ? "" : ".").append(field.key);
}

std::optional<std::string> range_error(const Field& field, double value) {
    if (!std::isfinite(value)) return "must be a finite number";
    if (value >= field.least && value <= field.most) return std::nullopt;
    const bool low = value < field.least;
    return std::string{low ? "must be at least " : "must be at most "}
        .append(number_text(low ? field.least : field.most))
        .append(", not ")
        .append(number_text(value));
}

bool RangeChecker::numbers(const Field& field, Shape /*shape*/, std::span<double> values) {
    for (const double value : values) {
        if (auto error = range_error(field, value)) {
            problems_->push_back({.field = path_of(field), .message = std::move(*error)});
            break;
        }
    }
    return false;
}

bool RangeChecker::points(const Field& field, std::size_t /*width*/, std::vector<double>& values) {
    return numbers(field, Shape::fixed, values);
}

}  // namespace panbar
