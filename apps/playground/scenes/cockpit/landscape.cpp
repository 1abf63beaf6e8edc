#include <panbar/base/math.hpp>
#include <panbar/base/noise.hpp>

#include <cmath>

#include "scenes/cockpit/art.hpp"

namespace playground::cockpit {
namespace {

constexpr Color dusk_haze = rgb(0xF3BFA8);
constexpr double field_size = 150;

double lot_at(std::uint64_t seed, double column, double row) {
    return pb::noise(seed, 37.4 + 13 * column + 4099 * row);
}

pb::Vec3 bearing(double yaw, double rise = 0) {
    return {-pb::math::sin(yaw), rise, -pb::math::cos(yaw)};
}

void draw_sky(Canvas& canvas, const pb::View& view) {
    const pb::Angles angles = pb::to_angles(view.pose().rotation);
    const auto far_off = [&](pb::Vec3 way) { return view.to_screen(view.eye() + way * 1000); };
    const double reach = 2 * (view.viewport().width + view.viewport().height);
    canvas.set_space(Space{}.within(far_off(bearing(angles.yaw)).pixel, {1, 1}, angles.roll));
    canvas.rect({-reach, -reach, 2 * reach, reach}, rgb(0x35398F));
    canvas.gradient({-reach, -460, 2 * reach, 300}, rgb(0x35398F), rgb(0xA67CC0));
    canvas.gradient({-reach, -160, 2 * reach, 160}, rgb(0xA67CC0), dusk_haze);
    canvas.gradient({-reach, 0, 2 * reach, reach}, dusk_haze, dusk_haze);
    canvas.set_space();
    if (const pb::ScreenPoint sun = far_off(bearing(0.42, 0.13)); !sun.behind) {
        canvas.glow(sun.pixel, 240, rgb(0xFFE3B0, 0.6));
        canvas.circle(sun.pixel, 26, rgb(0xFFF4D6));
    }

    constexpr int peaks = 120;
    for (const int range : {0, 1}) {
        const Color color = mix(dusk_haze, rgb(0x6F5AA8), 0.25 + 0.25 * range);
        const auto top = [&](int i) {
            const double height =
                0.7 * pb::noise(8 + range, (i % peaks) / 3.0) + 0.3 * lot_at(range, i % peaks, 0);
            return bearing(i * 2 * pb::pi / peaks, (0.05 - 0.025 * range) * (1.05 + height));
        };
        for (int i = 0; i < peaks; ++i) {
            const pb::Vec3 a = top(i);
            const pb::Vec3 b = top(i + 1);
            if (pb::dot(a, bearing(angles.yaw)) < 0.3) continue;
            canvas.facet(std::array{far_off(a).pixel, far_off(b).pixel,
                                    far_off({b.x, 0, b.z}).pixel, far_off({a.x, 0, a.z}).pixel},
                         color);
        }
    }
}

/// Visits each square of a grid that is near the eye and not behind it.
void for_cells(const pb::View& view, double size, int count, const auto& visit) {
    for (int i = -count; i <= count; ++i) {
        for (int j = -count; j <= count; ++j) {
            const double column = std::floor(view.eye().x / size) + i;
            const double row = std::floor(view.eye().z / size) + j;
            const pb::Vec3 away = pb::Vec3{column + 0.5, 0, row + 0.5} * size - view.eye();
            if (i * i + j * j <= count * count &&
                pb::dot(away, view.forward()) > 0.5 * pb::length(away) - 1.5 * size)
                visit(column, row);
        }
    }
}

void add_field(Solids& solids, double column, double row) {
    constexpr std::array crops{rgb(0x4FA873), rgb(0x6DBE78), rgb(0x3E9A7A), rgb(0x93C96F),
                               rgb(0xD9C877), rgb(0x58B488), rgb(0x7FB765)};
    const auto corner = [](double x, double z) {
        return pb::Vec3{x + 0.3 * lot_at(1, x, z), 0, z + 0.3 * lot_at(2, x, z)} * field_size;
    };
    const auto crop =
        static_cast<std::size_t>(std::abs(lot_at(3, column, row)) * 1000) % crops.size();
    solids.face(std::array{corner(column, row), corner(column, row + 1),
                           corner(column + 1, row + 1), corner(column + 1, row)},
                crops[crop]);
}

void add_pine(Solids& solids, pb::Vec3 foot, double height) {
    const auto rim = [&](int i) {
        const pb::Vec2 out = pb::rotated({0.26 * height, 0}, foot.z - i * pb::degrees(72));
        return foot + pb::Vec3{out.x, 0, out.y};
    };
    for (int i = 0; i < 5; ++i)
        solids.face(std::array{rim(i), rim(i + 1), foot + pb::Vec3{0, height, 0}}, rgb(0x23866B));
}

/// Grass close by, which shows a ground vehicle's speed.
void add_tufts(Solids& solids, const pb::View& view) {
    constexpr double patch = 4;
    for_cells(view, patch, 16, [&](double column, double row) {
        const pb::Vec3 foot =
            pb::Vec3{column + lot_at(10, column, row), 0, row + lot_at(11, column, row)} * patch;
        const double nearness =
            std::clamp(1 - pb::distance(foot, view.eye()) / (15 * patch), 0.0, 1.0);
        for (const double lean : {-0.14, 0.0, 0.14})
            solids.line(foot, foot + view.right() * lean + pb::Vec3{0, 0.3, 0},
                        rgb(0xB4E39A, nearness), 1.5);
    });
}

void add_balloon(Solids& solids, const Balloon& balloon) {
    // Radius and height, from the top down.
    constexpr std::array<pb::Vec2, 6> profile{
        {{0.02, 1}, {0.62, 0.8}, {1, 0.25}, {0.9, -0.35}, {0.5, -0.9}, {0.2, -1.25}}};
    constexpr int gores = 10;
    const auto point = [&](std::size_t ring, int gore) {
        const pb::Vec2 out = pb::rotated({profile[ring].x, 0}, -gore * 2 * pb::pi / gores);
        return balloon.position + pb::Vec3{out.x, profile[ring].y, out.y} * Balloon::radius;
    };
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring)
        for (int gore = 0; gore < gores; ++gore)
            solids.face(std::array{point(ring, gore), point(ring + 1, gore),
                                   point(ring + 1, gore + 1), point(ring, gore + 1)},
                        gore % 2 == 0 ? balloon.color : theme::text);
    solids.box({balloon.position - pb::Vec3{0, 1.55 * Balloon::radius, 0}}, {3, 2.5, 3},
               rgb(0x8A5A44));
}

void draw_sparks(Canvas& canvas, const pb::View& view, const World& world) {
    for (const Spark& spark : world.sparks) {
        const pb::ScreenPoint head = view.to_screen(spark.position);
        const pb::ScreenPoint tail = view.to_screen(spark.position - spark.velocity * 0.02);
        if (head.behind || tail.behind) continue;
        const double radius = std::clamp(spark.size * 500 / head.depth, 1.2, 9.0);
        const Color color = faded(spark.color, std::min(2 * spark.life, 1.0));
        canvas.glow(head.pixel, 6 * radius, faded(color, 0.7));
        if (spark.harmful) canvas.line(tail.pixel, head.pixel, color, 1.4 * radius);
        canvas.circle(head.pixel, radius, mix(color, faded(theme::text, color.a), 0.6));
    }
}

}  // namespace

void draw_landscape(Canvas& canvas, Solids& solids, const pb::View& view, const World& world) {
    draw_sky(canvas, view);
    solids.begin(view);
    solids.set_lighting(
        {.to_light = {-0.5, 0.8, 0.3}, .ambient = 0.55, .fog = dusk_haze, .fog_depth = 2700});
    for_cells(view, field_size, 19,
              [&](double column, double row) { add_field(solids, column, row); });
    solids.draw(canvas);

    if (world.seat != Seat::pilot) add_tufts(solids, view);
    constexpr double plot = 55;
    for_cells(view, plot, 19, [&](double column, double row) {
        const pb::Vec3 foot{column + 0.5 * lot_at(4, column, row), 0,
                            row + 0.5 * lot_at(5, column, row)};
        if (lot_at(6, column, row) > 0.25)
            add_pine(solids, foot * plot, 13 + 5 * lot_at(7, column, row));
    });
    for (const Balloon& balloon : world.balloons) add_balloon(solids, balloon);
    solids.draw(canvas);
    draw_sparks(canvas, view, world);
}

}  // namespace playground::cockpit
