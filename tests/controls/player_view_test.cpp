#include <panbar/base/hash.hpp>
#include <panbar/base/snapshot.hpp>
#include <panbar/controls/player_view.hpp>
#include <panbar/input/presets.hpp>

#include "../../apps/playground/scenes/third_person/yard.hpp"
#include "support/allocations.hpp"
#include "support/geometry.hpp"
#include "support/hands.hpp"

namespace panbar::test {
namespace {

namespace pb = panbar;
namespace yard = playground::third_person;

/// A game whose hero walks at 1 unit a second.
struct Stroll {
    ActionMap map;
    FirstPersonActions actions = add_first_person(map);
    Hands hands;
    FixedStep physics;
    Director director;
    TargetId hero = director.add_target("hero");
    PlayerView view;
    Vec3 position;

    explicit Stroll(Time step = milliseconds(1), const Conventions& world = {},
                    const InputSettings& settings = {}, int player = 0)
        : hands{map, settings},
          physics{hands.input, step},
          director{world},
          view{hands.input, director, hero, actions.look, actions.perspective, {.player = player}} {
        director.move(hero, {});
    }

    void frame_at(double time) {
        hands.input.update(milliseconds(time));
        // docs: begin
        for (const pb::Step& step : physics.steps()) {
            view.step(step);
            position += view.walk(step.value(actions.move)) * step.seconds();
            director.move(hero, position, view.heading());
            director.step(step);
        }
        view.update(physics);
        director.update(physics.clock());
        // docs: end
    }

    /// The yaw and pitch that are drawn, in degrees.
    Vec2 shown() const {
        const Angles angles = to_angles(director.render_pose().rotation, director.conventions());
        return {to_degrees(angles.yaw), to_degrees(angles.pitch)};
    }
    std::uint64_t hash() const {
        Hasher hasher;
        view.hash(hasher);
        director.hash(hasher);
        return hasher.value();
    }
};

TEST(PlayerView, LookShowsInTheVeryFrameItCameInEvenWithNoStep) {
    Stroll game{milliseconds(20)};
    game.frame_at(41);
    game.hands.set(43, "mouse:Motion", 300, -100);
    for (const double time : {44, 50, 61, 75, 90}) {
        game.frame_at(time);
        EXPECT_TRUE(close(game.shown(), {-30, 10})) << time;
        EXPECT_NEAR(to_degrees(game.view.angles().yaw), time < 60 ? 0 : -30, 1e-9);
    }
}

TEST(PlayerView, AStickTurnsItEvenlyBetweenSteps) {
    Stroll game{milliseconds(20)};
    game.hands.set(10, "stick:Right", -1, 0);
    for (int time = 17; time < 300; time += 7) {
        game.frame_at(time);
        ASSERT_TRUE(close(game.shown(), {0.18 * (time - 10), 0}, 1e-6)) << time;
    }
}

TEST(PlayerView, WalkingWhileTurningEndsInTheSamePlaceAtAnyFrameRate) {
    const auto walked = [](double frame) {
        Random random{7};
        Stroll game;
        game.hands.down(0.5, "key:W").set(0.6, "stick:Right", 0.6, 0);
        double drawn = 0;
        for (int time = 1; time < 600; time += 3) {
            while (drawn + frame < time + 0.25) game.frame_at(drawn += frame);
            game.hands.set(time + 0.25, "mouse:Motion", random.integer(-9, 20),
                           random.integer(-9, 9));
        }
        game.frame_at(600.5);
        return std::pair{game.position, game.director.render_pose()};
    };
    const auto slow = walked(1000.0 / 30);
    EXPECT_GT(slow.first.x, 0.3);
    for (const double fps : {60, 144, 240}) EXPECT_EQ(walked(1000 / fps), slow);
}

TEST(PlayerView, ForwardIsWhereItFacesForAnyUpAxisAndInputDirection) {
    Random random{8};
    for (int round = 0; round < 24; ++round) {
        const Conventions world{static_cast<UpAxis>(round % 3),
                                static_cast<Handedness>(round / 3 % 2)};
        Stroll game{milliseconds(10), world, {.y_up = random.chance(0.5)}};
        game.hands.set(1, "mouse:Motion", 400, -200).down(2, "key:W").down(2, "key:D");
        game.frame_at(100);
        const View& seen = game.director.view();
        EXPECT_TRUE(close(game.shown(), {-40, 20}));
        EXPECT_TRUE(close(game.view.forward(), seen.forward()));
        const Vec3 ahead =
            normalized(seen.forward() - world_up(world) * dot(seen.forward(), world_up(world)));
        EXPECT_TRUE(close(normalized(game.position), normalized(ahead + seen.right())));
        EXPECT_TRUE(
            close(rotate(game.view.heading(), forward_of(from_angles({}, world), world)), ahead));
    }
}

TEST(PlayerView, PitchStopsAtItsLimitAndComesBackAtOnce) {
    Stroll game{milliseconds(20)};
    game.hands.set(1, "mouse:Motion", 0, -5000);
    game.frame_at(2);
    EXPECT_TRUE(close(game.shown(), {0, 89}));
    game.hands.set(25, "mouse:Motion", 0, 90);
    game.frame_at(26);
    EXPECT_TRUE(close(game.shown(), {0, 80}));
    game.view.turn({not_a_number, infinity});
    game.frame_at(50);
    EXPECT_TRUE(close(game.shown(), {0, 80}));
}

TEST(PlayerView, ThePerspectiveActionCyclesFirstPersonBehindAndInFront) {
    Stroll game;
    game.hands.set(1, "mouse:Motion", -900, 0);
    double time = 0;
    for (const auto& [eye, yaw] :
         {std::pair{Vec3{4, 1.6, -0.5}, 90.0}, std::pair{Vec3{-4, 1.6, 0}, -90.0},
          std::pair{Vec3{0, 1.6, 0}, 90.0}}) {
        game.hands.tap(time + 2, "key:F5");
        game.frame_at(time += 16);
        EXPECT_TRUE(close(game.director.view().eye(), eye));
        EXPECT_TRUE(close(game.shown(), {yaw, 0}));
    }
    game.hands.tap(time + 0.1, "key:F5", 0.1).tap(time + 0.3, "key:F5", 0.1);
    game.frame_at(time + 16);
    EXPECT_EQ(game.view.viewpoint(), Viewpoint::in_front);
}

TEST(PlayerView, TheGameCanTakeTheLookAndTurnTheViewItself) {
    Stroll game{milliseconds(10)};
    PlayerView& view = game.view;
    game.hands.set(5, "mouse:Motion", 0, 20).set(12, "mouse:Motion", 70, 0);
    game.hands.input.update(milliseconds(15));
    double climb = degrees(3);
    const double kick = degrees(5);
    for (const Step& step : game.physics.steps()) {
        // docs: begin
        pb::Angles look = view.look_in(step);
        climb = std::max(climb + std::min(look.pitch, 0.0), 0.0);  // pulling down pays off recoil
        look.pitch += kick;
        view.step(step, look);
        // docs: end
        game.director.step(step);
    }
    EXPECT_NEAR(climb, degrees(1), 1e-12);
    EXPECT_NEAR(view.look_ahead(game.physics).yaw, degrees(-7), 1e-12);
    view.update(Angles{});
    game.director.update(game.physics.clock());
    EXPECT_TRUE(close(game.shown(), {0, 3}));
}

TEST(PlayerView, IsSetUpInFiveLines) {
    // docs: begin
    pb::ActionMap map;
    const auto actions = pb::add_first_person(map);
    pb::Input input{map};
    pb::Director director;
    pb::PlayerView view{input, director, director.add_target("hero"), actions.look,
                        actions.perspective};
    // docs: end
    director.move(director.find_target("hero"), {1, 0, 2});
    director.update(Clock{});
    EXPECT_EQ(director.active(), view.camera(Viewpoint::first_person));
    EXPECT_TRUE(close(director.view().eye(), {1, 1.6, 2}));
}

TEST(PlayerView, ItReadsOnlyItsOwnPlayer) {
    Stroll game{milliseconds(1), {}, {.players = 2}, 1};
    game.hands.set(1, "mouse:Motion", 300, 0).tap(2, "key:F5");
    game.frame_at(16);
    EXPECT_TRUE(close(game.shown(), {0, 0}));
    EXPECT_EQ(game.view.viewpoint(), Viewpoint::first_person);
}

TEST(PlayerView, ItUsesCamerasOfItsNamesThatTheDirectorHas) {
    const Input input;
    Director director;
    const CameraId own = director.add_camera({.name = "view_behind", .lens = Perspective{1}});
    const PlayerView view{input, director, {}, {}, {}, {.viewpoint = Viewpoint::behind}};
    EXPECT_EQ(view.camera(), own);
    EXPECT_EQ(director.active(), own);
    EXPECT_EQ(director.cameras().size(), 3);
}

TEST(PlayerView, ItRewindsExactlyAndAllocatesNothing) {
    Stroll game;
    game.hands.set(1, "stick:Right", 0.5, 0.3);
    game.frame_at(100);
    std::array<Snapshot, 3> saved;
    game.hands.input.save(saved[0]);
    game.director.save(saved[1]);
    game.view.save(saved[2]);
    const std::uint64_t before = game.hash();
    const auto take = [&] {
        game.hands.tap(110, "key:F5");
        game.frame_at(200);
        return game.hash();
    };
    const std::uint64_t after = take();
    EXPECT_NE(after, before);
    EXPECT_FALSE(game.view.restore(saved[1]));
    ASSERT_TRUE(game.hands.input.restore(saved[0]) && game.director.restore(saved[1]) &&
                game.view.restore(saved[2]));
    EXPECT_EQ(game.hash(), before);
    EXPECT_EQ(take(), after);
    EXPECT_EQ(allocations_in([&] { game.frame_at(216); }), 0);
}

// Long steps and wild flicks, so that each short walk sweeps the arm through much of the yard.
TEST(PlayerView, InTenThousandWalksThroughThePlaygroundsYardTheEyeIsNeverInAWall) {
    Random random{9};
    Stroll game;
    Director& director = game.director;
    director.set_cast(yard::cast);
    const CameraId orbit =
        director.add_camera({.priority = -1,
                             .lens = Perspective{},
                             .blend = {.time = milliseconds(120), .confined = true},
                             .shake = {.confined = true},
                             .orbit = Orbit{.target = game.hero, .offset = {0, 1.3, 0}},
                             .collision = Collision{}});
    Clock clock;
    clock.set_lag(milliseconds(40));
    const auto any_turn = [&](double most) {
        return Angles{random.number(-most, most), random.number(-most, most) / 2};
    };
    int pulled_in = 0;
    for (int walk = 0; walk < 10'000; ++walk) {
        yard::Walker walker{{0, -1, 0}};
        while (yard::is_blocked(walker.box()))
            walker.position = scaled(any_point(random, yard::yard_reach), {1, 0, 1});
        director.teleport(game.hero, walker.position);
        game.view.set_viewpoint(walk % 4 == 0 ? Viewpoint::in_front : Viewpoint::behind);
        game.view.set_angles(any_turn(pi));
        director.set_look(orbit, any_turn(pi));
        director.release();
        if (walk % 7 == 0) director.blend_to(orbit);
        if (walk % 5 == 0) director.shake(1);
        if (walk % 3 == 0) walker.jump();
        const Vec3 velocity = game.view.walk(rotated({9, 0}, random.number(-pi, pi)));
        for (int i = 0; i < 4; ++i) {
            const StepTime step = clock.advance(milliseconds(40));
            walker.walk(velocity, step.seconds());
            game.view.turn(any_turn(0.6));
            director.move(game.hero, walker.position);
            director.step(step);
            game.view.update(any_turn(0.3));
            director.update(
                Instant{step.end.real, step.end.game - milliseconds(random.number(0, 40))});
            const Vec3 eye = director.view().eye();
            const Vec3 room{0.04, 0.04, 0.04};
            ASSERT_FALSE(yard::is_blocked({eye - room, eye + room})) << "walk " << walk;
            pulled_in += distance(eye, walker.position + Vec3{0, 1.6, 0}) < 3 ? 1 : 0;
        }
    }
    EXPECT_GT(pulled_in, 10'000);
    EXPECT_LT(pulled_in, 30'000);
}

}  // namespace
}  // namespace panbar::test
