#include "scenes/controls_menu/yard.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/controls_menu/sheet.hpp"

namespace playground::controls_menu {
namespace {

constexpr pb::Rect walker_card{940, 62, 328, 364};
constexpr pb::Rect driver_card{940, 438, 328, 220};
constexpr pb::Vec2 lawn_center{1104, 262};

pb::Vec2 lamp_place(pb::Rect card, int index) {
    return {card.x + 24 + 102.0 * index, card.y + card.height - 22};
}

void draw_card(Canvas& canvas, const Menu& menu, pb::Rect card, const char* title,
               std::initializer_list<pb::ActionId> lamps) {
    canvas.panel(card);
    write(canvas, menu.say(title), {card.x + 18, card.y + 24},
          {.color = theme::amber, .face = Face::bold});
    int index = 0;
    for (const pb::ActionId action : lamps) {
        const pb::Vec2 at = lamp_place(card, index++);
        const bool on = menu.input.frame().held(action);
        if (on) canvas.glow(at, 18, faded(theme::mint, 0.5));
        canvas.circle(at, 6, on ? theme::mint : rgb(0x3B3666));
        write(canvas, menu.label(action), at + pb::Vec2{13, 0},
              {.size = 13, .color = on ? theme::text : theme::dim}, 76);
    }
}

void draw_tree(Canvas& canvas, pb::Vec2 foot, double size) {
    canvas.rect({foot.x - 2, foot.y - 12, 4, 13}, rgb(0x4A3358), 1);
    for (const double tier : {0.0, 0.4})
        canvas.polygon({foot + pb::Vec2{-size * (0.42 - tier / 4), -9 - size * tier},
                        foot + pb::Vec2{size * (0.42 - tier / 4), -9 - size * tier},
                        foot + pb::Vec2{0, -9 - size * (0.8 + tier)}},
                       mix(rgb(0x1F7A72), theme::mint, tier / 2));
}

}  // namespace

Yard::Yard(pb::ActionMap& map) {
    const auto add = [&map](const char* group, pb::Action action) {
        action.group = group;
        action.contexts = {"game"};
        return map.add(action);
    };
    move_ = add("On foot", {.name = "move",
                            .type = pb::ActionType::vector,
                            .up = {"key:W", "axis:LeftY-", "joy0:Axis1-"},
                            .down = {"key:S", "axis:LeftY+", "joy0:Axis1+"},
                            .left = {"key:A", "axis:LeftX-", "joy0:Axis0-"},
                            .right = {"key:D", "axis:LeftX+", "joy0:Axis0+"},
                            .dead_zone = 0.2,
                            .label = "Move"});
    jump_ =
        add("On foot",
            {.name = "jump", .bindings = {"key:Space", "pad:A", "joy0:Button1"}, .label = "Jump"});
    crouch_ =
        add("On foot",
            {.name = "crouch", .bindings = {"key:LeftCtrl", "key:C", "pad:B"}, .label = "Crouch"});
    fire_ =
        add("On foot",
            {.name = "fire",
             .bindings = {"mouse:Left", "key:E", "axis:RightTrigger+", "pad:RB", "joy0:Button0"},
             .label = "Fire"});
    pause_ = add("On foot", {.name = "pause",
                             .bindings = {"key:P", "mouse:Middle", "pad:Start"},
                             .label = "Pause",
                             .rebindable = false});
    accelerate_ = add(
        "Driving",
        {.name = "accelerate", .bindings = {"key:W", "axis:RightTrigger+"}, .label = "Accelerate"});
    brake_ = add("Driving",
                 {.name = "brake", .bindings = {"key:S", "axis:LeftTrigger+"}, .label = "Brake"});
    horn_ = add("Driving", {.name = "horn", .bindings = {"key:H", "pad:LS"}, .label = "Horn"});
}

pb::Vec2 Yard::jump_lamp() { return lamp_place(walker_card, 0); }

void Yard::step(const pb::Step& step) {
    const double dt = step.seconds();
    const pb::Vec2 way = step.value(move_);
    walking_ = way != pb::Vec2{};
    crouching_ = step.held(crouch_);
    if (walking_) facing_ = way / length(way);
    place_ += way * ((crouching_ ? 0.6 : 1.5) * dt);
    place_ = place_ / std::max(1.0, length(place_));

    if (step.pressed(jump_) && height_ == 0) climb_ = 380;
    height_ = std::max(0.0, height_ + climb_ * dt);
    climb_ = height_ > 0 ? climb_ - 1100 * dt : 0;
    shot_ = step.pressed(fire_) ? 1 : std::max(0.0, shot_ - 3 * dt);

    braking_ = step.held(brake_);
    honking_ = step.held(horn_);
    const double push = 520 * step.strength(accelerate_) - 700 * step.strength(brake_) - 120;
    speed_ = std::clamp(speed_ + push * dt, 0.0, 420.0);
    distance_ += speed_ * dt;
}

bool Yard::moving() const { return walking_ || height_ > 0 || shot_ > 0 || speed_ > 0; }

void Yard::draw_lawn(Canvas& canvas) const {
    canvas.glow(lawn_center - pb::Vec2{0, 30}, 160, faded(theme::violet, 0.22));
    canvas.ellipse(lawn_center + pb::Vec2{0, 18}, {140, 78}, rgb(0x2B2150));
    canvas.ellipse(lawn_center, {144, 80}, rgb(0x1D5C63));
    canvas.ellipse(lawn_center - pb::Vec2{0, 3}, {136, 73}, rgb(0x26747A));
    draw_tree(canvas, lawn_center + pb::Vec2{-88, -50}, 52);
    draw_tree(canvas, lawn_center + pb::Vec2{-52, -64}, 38);
    draw_tree(canvas, lawn_center + pb::Vec2{82, -54}, 46);

    const pb::Vec2 foot = lawn_center + pb::Vec2{place_.x * 108, place_.y * 52 + 6};
    const double tall = crouching_ ? 26 : 42;
    const pb::Vec2 head = foot - pb::Vec2{0, height_ + tall};
    canvas.ellipse(foot, pb::Vec2{19, 7} / (1 + height_ / 90), rgb(0, 0.3));
    canvas.rect({head.x - 17, head.y, 34, tall}, theme::amber, 13);
    for (const double side : {-5.5, 5.5})
        canvas.ellipse(head + pb::Vec2{side + 5 * facing_.x, 14 + 4 * facing_.y}, {2.6, 4},
                       theme::background);
    if (shot_ == 0) return;
    const pb::Vec2 spark = head + pb::Vec2{0, tall / 2} + facing_ * (24 + 24 * (1 - shot_));
    canvas.glow(spark, 22, faded(theme::coral, shot_));
    canvas.circle(spark, 5 * shot_, theme::text);
}

void Yard::draw_road(Canvas& canvas) const {
    const pb::Rect road{driver_card.x + 18, driver_card.y + 118, driver_card.width - 36, 50};
    canvas.rect(road, rgb(0x2B2750), 8);
    constexpr double pitch = 56;
    for (int i = 0; i < 7; ++i) {
        const double start = road.x + pitch * i - std::fmod(distance_, pitch);
        const double from = std::max(start, road.x + 6);
        const double to = std::min(start + 28, road.x + road.width - 6);
        if (to > from) canvas.rect({from, road.y + 34, to - from, 3}, faded(theme::dim, 0.6));
    }
    const pb::Vec2 car{road.x + 96 + speed_ / 6, road.y + 8};
    if (braking_) canvas.glow(car + pb::Vec2{-52, -16}, 26, theme::coral);
    canvas.rect({car.x - 32, car.y - 47, 56, 32}, theme::blue, 13);
    canvas.rect({car.x - 25, car.y - 41, 42, 18}, rgb(0x1B2550), 8);
    canvas.rect({car.x - 52, car.y - 27, 104, 26}, theme::blue, 9);
    canvas.rect({car.x - 52, car.y - 21, 6, 8}, theme::coral, 2);
    canvas.rect({car.x + 45, car.y - 21, 7, 8}, theme::amber, 2);
    const pb::Vec2 spoke = pb::Vec2{std::cos(distance_ / 20), std::sin(distance_ / 20)} * 5;
    for (const double axle : {-29.0, 29.0}) {
        const pb::Vec2 hub = car + pb::Vec2{axle, 0};
        canvas.circle(hub, 12, theme::background);
        canvas.line(hub - spoke, hub + spoke, theme::dim, 3);
    }
    for (int wave = 1; honking_ && wave <= 3; ++wave)
        canvas.arc(car + pb::Vec2{52, -18}, 4 + 9.0 * wave, faded(theme::amber, 1.2 - 0.3 * wave),
                   2.5, -0.7, 0.7);
}

void Yard::draw(Canvas& canvas, const Menu& menu) const {
    draw_card(canvas, menu, walker_card, "On foot", {jump_, crouch_, fire_});
    draw_lawn(canvas);
    draw_card(canvas, menu, driver_card, "Driving", {accelerate_, brake_, horn_});
    draw_road(canvas);
}

}  // namespace playground::controls_menu
