#include <cmath>

#include "scenes/platformer/art.hpp"

namespace playground::platformer {
namespace {

/// The camera's height when the hero stands at the start.
constexpr double usual_height = 11.5;

struct Range {
    double pace;  ///< Its share of the camera's movement.
    double foot;  ///< Below the middle of the view.
    double height;
    double wavelength;
    double tree_height;  ///< 0 is bare, and sharp-peaked.
    Color top;
    Color haze;
};

constexpr std::array ranges{
    Range{0.06, 1.9, 4.6, 7.5, 0, rgb(0xA55AA3), rgb(0xF5A08C)},
    Range{0.14, 2.7, 3.9, 6, 0, rgb(0x74449A), rgb(0xDE7F92)},
    Range{0.28, 3.0, 1.9, 7, 1.1, rgb(0x553A8C), rgb(0xA95C92)},
    Range{0.5, 4.3, 1.9, 9, 2.5, rgb(0x382B72), rgb(0x5F3C84)},
};

/// From 0 to 1, through a new height at each whole number.
double noise(double x, std::uint32_t kind, bool smooth) {
    const auto cell = static_cast<std::int64_t>(std::floor(x));
    const double t = x - std::floor(x);
    return pb::lerp(scatter(cell, kind), scatter(cell + 1, kind), smooth ? t * t * (3 - 2 * t) : t);
}

double skyline(const Range& range, double x, std::uint32_t kind) {
    const double u = x / range.wavelength;
    if (range.tree_height > 0)
        return range.foot -
               range.height * (0.8 * noise(u, kind, true) + 0.2 * noise(3 * u, kind + 9, true));
    const double peaks = 1 - std::abs(2 * (u - std::floor(u)) - 1);
    const double size = 0.35 + 0.65 * scatter(static_cast<std::int64_t>(std::floor(u)), kind);
    return range.foot - range.height * (0.72 * peaks * size + 0.2 * noise(4 * u, kind + 9, false) +
                                        0.08 * noise(12 * u, kind + 5, false));
}

/// Sets the space of a layer that moves at `pace`, and gives the stretch of it that shows.
Stretch enter_layer(Canvas& canvas, const pb::View& view, double pace) {
    const pb::Vec2 camera = pb::xy(view.pose().position);
    const pb::Vec2 slid = (camera - pb::Vec2{0, usual_height}) * pace;
    canvas.set_space(space_of(view).within(camera - slid));
    const Stretch stretch = stretch_of(view);
    return {stretch.left - camera.x + slid.x, stretch.right - camera.x + slid.x};
}

void draw_sky(Canvas& canvas, const pb::View& view, double time) {
    constexpr std::array stops{rgb(0x17123F), rgb(0x3A2578), rgb(0x7D3C96),
                               rgb(0xD55C8E), rgb(0xFF9A78), rgb(0xFFD59E)};
    const pb::Rect area = view.viewport();
    const double band = area.height * 0.62 / (stops.size() - 1);
    canvas.set_space();
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const bool last = i + 1 == stops.size();
        const double top = band * static_cast<double>(i);
        canvas.gradient({area.x, area.y + top, area.width, last ? area.height - top : band},
                        stops.at(i), stops.at(last ? i : i + 1));
    }
    for (int i = 0; i < 110; ++i) {
        const double down = scatter(i, 11) * scatter(i, 12);
        const double twinkle = 0.7 + 0.3 * std::sin(time * (1 + 2 * scatter(i, 13)) + i);
        canvas.circle({area.x + area.width * scatter(i, 10), area.y + area.height * 0.42 * down},
                      0.7 + 0.9 * scatter(i, 14), rgb(0xFFF4E8, (1 - down) * twinkle * 0.9));
    }
    const pb::Vec2 sun{area.x + area.width * 0.69, area.y + area.height * 0.43};
    canvas.glow(sun, area.height * 0.62, rgb(0xFFB082, 0.6));
    canvas.glow(sun, area.height * 0.24, rgb(0xFFF0C8, 0.85));
    canvas.circle(sun, area.height * 0.088, rgb(0xFFF3D1));
}

void draw_clouds(Canvas& canvas, const pb::View& view, double time) {
    const double drift = time * 0.12;
    const Stretch stretch = enter_layer(canvas, view, 0.04);
    strew({stretch.left + drift - 6, stretch.right + drift}, 4.2, 20,
          [&](std::int64_t i, double x) {
              const double low = scatter(i, 21);
              const double width = 2.5 + 3 * scatter(i, 22);
              const pb::Vec2 at{x - drift, -5 + 3.8 * low};
              const Color color = mix(rgb(0xC77BC0, 0.22), rgb(0xFFD2B8, 0.5), low);
              canvas.rect({at.x, at.y, width, 0.3}, color, 0.15);
              canvas.rect({at.x + width * 0.2, at.y - 0.3, width * 0.45, 0.22}, color, 0.11);
              canvas.rect({at.x + width * 0.55, at.y + 0.38, width * 0.65, 0.14}, color, 0.07);
          });
}

void draw_pine(Canvas& canvas, pb::Vec2 foot, double height, Color color) {
    for (int tier = 0; tier < 4; ++tier) {
        const double base = foot.y - height * (0.19 * tier - 0.08);
        const double half = height * (0.23 - 0.045 * tier);
        canvas.polygon(
            {{foot.x - half, base}, {foot.x, base - height * 0.36}, {foot.x + half, base}}, color);
    }
}

void draw_range(Canvas& canvas, const pb::View& view, const Range& range, std::uint32_t kind) {
    const Stretch stretch = enter_layer(canvas, view, range.pace);
    // Samples stay at fixed places of the range, or its outline would ripple as it slides.
    const double step = range.wavelength / 24;
    std::vector<pb::Vec2> line;
    for (auto i = static_cast<int>(std::floor(stretch.left / step));
         i * step < stretch.right + step; ++i)
        line.push_back({i * step, skyline(range, i * step, kind)});

    const double base = range.foot + 1.2;
    const double peak = range.foot - range.height;
    if (range.tree_height > 0) {
        strew(stretch, range.tree_height * 0.3, kind, [&](std::int64_t i, double x) {
            if (noise(x / 3, kind + 3, true) < 0.35) return;
            const double y = skyline(range, x, kind);
            draw_pine(canvas, {x, y}, range.tree_height * (0.6 + 0.6 * scatter(i, kind + 1)),
                      mix(range.top, range.haze, 0.8 * (y - peak) / (base - peak)));
        });
    }
    canvas.ridge(line, peak, base, range.top, range.haze);
    canvas.gradient({line.front().x, base, line.back().x - line.front().x, 40}, range.haze,
                    range.haze);
}

}  // namespace

Stretch stretch_of(const pb::View& view) {
    const pb::Rect area = view.viewport();
    const double reach = pb::length(pb::Vec2{area.width, area.height}) / view.lens().zoom / 2 + 1;
    return {view.pose().position.x - reach, view.pose().position.x + reach};
}

void draw_backdrop(Canvas& canvas, const pb::View& view, double time) {
    draw_sky(canvas, view, time);
    draw_clouds(canvas, view, time);
    std::uint32_t kind = 100;
    for (const Range& range : ranges) draw_range(canvas, view, range, kind += 20);
    canvas.set_space(space_of(view));
}

}  // namespace playground::platformer
