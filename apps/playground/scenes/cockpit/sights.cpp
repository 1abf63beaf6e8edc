#include <panbar/base/math.hpp>

#include <cmath>

#include "scenes/cockpit/art.hpp"

namespace playground::cockpit {
namespace {

constexpr Color phosphor = rgb(0xB6FFD9);
constexpr Color armour = rgb(0x1B1936);
constexpr Color armour_edge = rgb(0x3A3666);

std::string whole(double value) { return std::to_string(std::lround(value)); }

void draw_figure(Canvas& canvas, pb::Vec2 middle, std::string_view label,
                 const std::string& value) {
    const pb::Rect box{middle.x - 32, middle.y - 14, 64, 28};
    canvas.rect(box, rgb(0x0D0B20, 0.45), 5);
    canvas.outline(box, phosphor, 1.5, 5);
    canvas.text(value, middle,
                {.size = 17, .color = phosphor, .align = Align::center, .face = Face::mono});
    canvas.text(label, middle - pb::Vec2{0, 25},
                {.size = 11, .color = phosphor, .align = Align::center, .face = Face::bold});
}

std::string compass(double yaw) {
    return std::to_string(std::lround(720 - pb::to_degrees(yaw)) % 360);
}

struct Lamp {
    std::string label;
    double level = 0;
    Color color = theme::mint;
};

/// A row of them, each filled to its level.
void draw_lamps(Canvas& canvas, pb::Vec2 middle, std::initializer_list<Lamp> lamps) {
    constexpr double pitch = 128;
    double left = middle.x - pitch * static_cast<double>(lamps.size()) / 2 + 4;
    for (const Lamp& lamp : lamps) {
        const pb::Rect box{left, middle.y - 12, pitch - 8, 24};
        canvas.rect(box, rgb(0x0D0B20), 6);
        if (lamp.level > 0.05)
            canvas.rect({box.x, box.y, box.width * lamp.level, box.height}, faded(lamp.color, 0.4),
                        6);
        canvas.outline(box, mix(armour_edge, lamp.color, lamp.level), 1, 6);
        canvas.text(lamp.label, pb::center(box),
                    {.size = 12,
                     .color = mix(theme::dim, theme::text, lamp.level),
                     .align = Align::center,
                     .face = Face::bold});
        left += pitch;
    }
}

void draw_ladder(Canvas& canvas, const pb::View& view, const pb::Angles& angles) {
    const pb::Vec2 middle = pb::center(view.viewport());
    for (int rung = -40; rung <= 40; rung += 5) {
        const pb::Vec3 way =
            pb::forward_of(pb::from_angles({.yaw = angles.yaw, .pitch = pb::degrees(rung)}));
        const pb::Vec2 at = view.to_screen(view.eye() + way * 100).pixel;
        const Color color =
            faded(phosphor, std::clamp((150 - pb::distance(at, middle)) / 50, 0.0, 1.0));
        const double reach = rung == 0 ? 135 : 80;
        canvas.set_space(Space{}.within(at, {1, 1}, angles.roll));
        for (const double side : {-1.0, 1.0}) {
            canvas.line({38 * side, 0}, {reach * side, 0}, color, 1.6);
            if (rung == 0) continue;
            canvas.line({reach * side, 0}, {reach * side, rung > 0 ? 7.0 : -7.0}, color, 1.6);
            canvas.text(whole(rung), {(reach + 17) * side, 0},
                        {.size = 11, .color = color, .align = Align::center, .face = Face::mono});
        }
    }
    canvas.set_space();
}

void draw_canopy(Canvas& canvas, const pb::View& view, const World& world, double sill) {
    const Aircraft& aircraft = world.aircraft;
    const pb::Vec2 middle = pb::center(view.viewport());
    const double width = canvas.area().width;
    const pb::Rect glass{middle.x - 240, middle.y - 205, 480, sill};
    canvas.rect(glass, rgb(0x0B2A3A, 0.3), 46);
    canvas.outline(glass, faded(phosphor, 0.25), 1.5, 46);
    draw_ladder(canvas, view, aircraft.angles);
    canvas.arc(middle, 9, phosphor, 1.8);
    for (const pb::Vec2 way : {pb::Vec2{1, 0}, pb::Vec2{-1, 0}, pb::Vec2{0, -0.8}})
        canvas.line(middle + pb::normalized(way) * 9, middle + way * 22, phosphor, 1.8);
    draw_figure(canvas, middle - pb::Vec2{190, 0}, "SPEED", whole(aircraft.speed * 3.6));
    draw_figure(canvas, middle + pb::Vec2{190, 0}, "HEIGHT", whole(aircraft.position.y));
    draw_figure(canvas, middle - pb::Vec2{0, 160}, "HEADING", compass(aircraft.angles.yaw));

    const pb::Vec2 hub{middle.x, sill + 0.1 * width};
    const double radius = std::max(0.47 * width, hub.y + 40);
    canvas.arc(hub, radius, armour_edge, 34, pb::pi, 2 * pb::pi);
    canvas.arc(hub, radius, armour, 28, pb::pi, 2 * pb::pi);
    canvas.ellipse({middle.x, sill + 30}, {0.46 * width, 84}, armour_edge);
    canvas.ellipse({middle.x, sill + 33}, {0.46 * width, 84}, armour);
    draw_lamps(canvas, {middle.x, sill - 16},
               {{"THRUST " + whole(100 * aircraft.throttle) + "%", aircraft.throttle, theme::blue},
                {"GEAR", aircraft.gear.place},
                {"AIRBRAKE", aircraft.airbrake.place, theme::coral},
                {"BALLOONS " + whole(world.popped)}});
}

void draw_hull(Canvas& canvas, const pb::View& view, const Tank& tank, double sill) {
    const pb::Vec2 middle = pb::center(view.viewport());
    const double width = canvas.area().width;
    const double open = tank.hatch.place;
    const double deck = pb::lerp(middle.y + 75, sill - 70, open);
    canvas.polygon({{middle.x - 0.2 * width, deck},
                    {middle.x + 0.2 * width, deck},
                    {width, sill + 40},
                    {0, sill + 40}},
                   rgb(0x46604F));
    canvas.line({middle.x - 0.2 * width, deck}, {middle.x + 0.2 * width, deck}, rgb(0x86A67F), 3);
    for (const double side : {-1.0, 1.0})
        canvas.line({middle.x + 0.13 * width * side, deck + 3},
                    {middle.x + 0.33 * width * side, sill + 40}, rgb(0x34493F), 3);

    // The hatch lifts its three vision blocks out of sight.
    const double bottom = pb::lerp(sill, -20, open);
    const double top = middle.y - 110 + bottom - sill;
    const double foot = top + 230;
    canvas.rect({0, top - middle.y, width, middle.y}, armour);
    canvas.rect({0, foot, width, bottom - foot}, armour);
    for (int post = 0; post < 4; ++post)
        canvas.rect({post * width / 3 - 30, top - 1, 60, 232}, armour);
    for (int block = 0; block < 3; ++block)
        canvas.outline({block * width / 3 + 27, top - 3, width / 3 - 54, 236}, armour_edge, 12, 14);
    canvas.rect({middle.x - 280, sill - 40, 560, 60}, armour, 14);
    draw_lamps(
        canvas, {middle.x, sill - 16},
        {{whole(std::abs(tank.speed) * 3.6) + " KM/H", std::abs(tank.speed) / 14, theme::blue},
         {"HEADING " + compass(tank.heading)},
         {"LATCHED", tank.latched ? 1.0 : 0.0},
         {"HATCH OPEN", open, theme::amber}});
}

void draw_scope(Canvas& canvas, const pb::View& view, const World& world, double sill) {
    const Tank& tank = world.tank;
    const pb::Vec2 middle = pb::center(view.viewport());
    const double radius = middle.y - 48;
    const double wall = canvas.area().width;
    const Color ink = rgb(0x14122B, 0.85);
    for (const double side : {-1.0, 1.0}) {
        canvas.line(middle + pb::Vec2{22 * side, 0}, middle + pb::Vec2{radius * side, 0}, ink, 1.4);
        canvas.line(middle, middle + pb::Vec2{9 * side, 12}, theme::coral, 2.2);
    }
    canvas.line(middle + pb::Vec2{0, 24}, middle + pb::Vec2{0, radius}, ink, 1.4);
    for (int mark = 1; mark <= 5; ++mark) {
        const double away = mark * radius / 6;
        canvas.line(middle + pb::Vec2{-3.0 * mark - 4, away},
                    middle + pb::Vec2{3.0 * mark + 4, away}, ink, 1.4);
        for (const double side : {-1.0, 1.0})
            canvas.line(middle + pb::Vec2{away * side, -6}, middle + pb::Vec2{away * side, 6}, ink,
                        1.4);
    }
    canvas.arc(middle, radius + wall / 2, armour, wall);
    canvas.arc(middle, radius, armour_edge, 8);
    draw_figure(canvas, middle - pb::Vec2{radius + 80, 0}, "BEARING",
                compass(tank.heading + tank.turret.yaw));
    draw_figure(canvas, middle + pb::Vec2{radius + 80, 0}, "ELEVATION",
                whole(pb::to_degrees(tank.turret.pitch)));
    draw_lamps(canvas, {middle.x, sill - 16},
               {{"READY", tank.loaded ? 1.0 : 0.0},
                {"ZOOM", tank.zoom.place, theme::blue},
                {"BALLOONS " + whole(world.popped)}});
}

}  // namespace

void draw_sights(Canvas& canvas, const pb::View& view, const World& world) {
    const double sill = view.viewport().height;
    if (world.seat == Seat::pilot) draw_canopy(canvas, view, world, sill);
    if (world.seat == Seat::driver) draw_hull(canvas, view, world.tank, sill);
    if (world.seat == Seat::gunner) draw_scope(canvas, view, world, sill);
    canvas.gradient({0, sill, canvas.area().width, canvas.area().height - sill}, armour,
                    theme::background);
}

}  // namespace playground::cockpit
