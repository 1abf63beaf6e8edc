#include <panbar/base/math.hpp>
#include <panbar/controls/pan_zoom_control.hpp>
#include <panbar/input/presets.hpp>
#include <panbar/input/prompts.hpp>

#include <list>

#include "platform/sdl/bench.hpp"
#include "platform/sdl/virtual_device.hpp"

namespace panbar::test {
namespace {

/// A game on the bench's window, whose frames end when the test says.
class SdlPlayers : public SdlBench {
protected:
    SdlPlayers() { backend.reset(); }
    ~SdlPlayers() override { sdl.reset(); }

    void start(const InputSettings& settings = {}) {
        sdl.reset();
        game.emplace(map, settings);
        sdl.emplace(*game, window);
        // Far ahead of SDL's clock, so that no event has a time of its own.
        game->update(seconds(1e6));
    }
    void run(double length = 0.01) {
        for (SDL_Event event; poll(event);) sdl->handle(event);
        game->update(game->now() + seconds(length));
    }
    void press(const VirtualDevice& pad, PadButton button) {
        run();  // SDL sends the events of a pad only once it is open.

        for (const bool is_down : {true, false}) pad.button(static_cast<int>(button), is_down);
        run();
    }
    /// Such as `0` or `01`.
    std::string who_jumped() const {
        std::string text;
        for (int index = 0; index < game->players(); ++index)
            if (game->player(index).frame().pressed(jump)) text += std::to_string(index);
        return text;
    }

    /// `spin` gives degrees a second at a time. The pad reports 250 times a second, by its own
    /// clock, and the result is the view's turn in degrees.
    template <class Spin>
    Vec2 turn(const VirtualDevice& pad, double length, int fps, const Spin& spin) {
        Vec2 turned;
        int samples = 0;
        for (int count = 1; count <= length * fps; ++count) {
            for (; samples * fps < count * 250; ++samples) {
                pad_clock += milliseconds(4);
                pad.sense(SDL_SENSOR_ACCEL, gravity, pad_clock);
                pad.sense(SDL_SENSOR_GYRO, spin(samples / 250.0) * degrees(1), pad_clock);
            }
            run(1.0 / fps);
            turned += game->frame().value(look);
        }
        return turned / degrees(1);
    }

    /// The place is in the units of the window, which is 400 by 300.
    void finger(Uint32 type, SDL_FingerID id, Vec2 place, SDL_TouchID surface = 9,
                UiWants wants = {}) {
        SDL_Event event{};
        event.type = type;
        event.tfinger.windowID = SDL_GetWindowID(window);
#ifdef TEST_SDL3
        event.tfinger.touchID = surface;
        event.tfinger.fingerID = id;
#else
        event.tfinger.touchId = surface;
        event.tfinger.fingerId = id;
#endif
        event.tfinger.x = static_cast<float>(place.x / 400);
        event.tfinger.y = static_cast<float>(place.y / 300);
        sdl->handle(event, wants);
    }

    ActionMap map;
    ActionId jump = map.add({.name = "jump", .bindings = {"pad:A", "touch:Button0"}});
    ActionId look = map.add(
        {.name = "look", .type = ActionType::delta, .bindings = {"gyro:Aim"}, .look = Look{}});
    PanZoomControl control{map, PanZoomCamera{}, {.twist = true}};
    Rect area{0, 0, 400, 300};
    Vec3 gravity{0, 9.8, 0};
    Time pad_clock = seconds(77);
    std::optional<Input> game;
    std::optional<Sdl> sdl;
};

TEST_F(SdlPlayers, IdenticalPadsDriveTwoPlayersThroughUnpluggingAndReturning) {
    start({.players = 2, .join = {.open = true}});
    game->player(1).set_bindings(jump, std::array{binding("pad:B")});
    std::optional<VirtualDevice> first{VirtualDevice::Model{}};
    std::optional<VirtualDevice> second{VirtualDevice::Model{}};
    press(*first, PadButton::start);
    press(*second, PadButton::start);
    ASSERT_EQ(game->device_info(DeviceKind::pad, 0), game->device_info(DeviceKind::pad, 1));
    ASSERT_LT(first->id(), second->id());

    first.reset();
    press(*second, PadButton::b);
    EXPECT_EQ(who_jumped(), "1");
    EXPECT_EQ(game->presence(), Presence::lost);
    first.emplace(VirtualDevice::Model{});
    run();
    ASSERT_GT(first->id(), second->id());
    EXPECT_EQ(game->presence(), Presence::present);
    press(*first, PadButton::a);
    EXPECT_EQ(who_jumped(), "0");

    second.reset();
    second.emplace(VirtualDevice::Model{});
    run();
    press(*second, PadButton::b);
    EXPECT_EQ(who_jumped(), "1");
    press(*first, PadButton::b);
    EXPECT_EQ(who_jumped(), "");
}

TEST_F(SdlPlayers, ANinthPadJoinsNobodyUntilOneLeaves) {
    start({.players = 8, .join = {.open = true}});
    std::list<VirtualDevice> pads;
    for (int count = 0; count < 9; ++count)
        press(pads.emplace_back(VirtualDevice::Model{}), PadButton::start);
    press(pads.back(), PadButton::a);
    EXPECT_EQ(who_jumped(), "");
    pads.erase(std::next(pads.begin(), 3));
    run();
    press(pads.back(), PadButton::a);
    EXPECT_EQ(who_jumped(), "3");
}

TEST_F(SdlPlayers, PromptsFollowThePadInTheHands) {
    start();
    const VirtualDevice sony{{.vendor = 0x054C, .product = 0x0CE6}};
    const VirtualDevice nintendo{{.vendor = 0x057E, .product = 0x2009}};
    press(nintendo, PadButton::start);
    sony.axis(0, 4000);
    run();
    EXPECT_EQ(prompt(*game, jump).glyphs.at(0), "nintendo/b");
    sony.axis(0, 30'000);
    run();
    EXPECT_EQ(prompt(*game, jump).name, "Cross");
}

TEST_F(SdlPlayers, TheRumbleThatADeviceReceivesIsTheMix) {
    using Speeds = std::array<Uint16, 2>;
    start({.players = 2, .join = {.open = true}});
    const VirtualDevice other{{}};
    std::optional<VirtualDevice> pad{VirtualDevice::Model{}};
    press(other, PadButton::start);
    press(*pad, PadButton::start);
    const Player player = game->player(1);
    player.set_rumble_settings({.strength = 0.5});
    player.rumble({.low = 0.5, .high = 0.25, .length = never});
    player.rumble({.low = 0.25, .high = 1, .length = seconds(0.2), .fade = seconds(0.2)});
    EXPECT_EQ(pad->motors, (Speeds{24576, 32768}));
    run(0.1);
    EXPECT_EQ(pad->motors, (Speeds{20480, 24576}));
    run(0.1);
    EXPECT_EQ(pad->motors, (Speeds{16384, 8192}));
    EXPECT_EQ(other.motors, Speeds{});

    sdl->handle(focus_event(window, false));
    run();
    EXPECT_EQ(pad->motors, Speeds{});
    sdl->handle(focus_event(window, true));
    run();
    player.rumble({.low = 1, .length = never});
    EXPECT_EQ(pad->motors, (Speeds{32768, 0}));
    pad.emplace(VirtualDevice::Model{});
    run();
    run();
    EXPECT_EQ(player.presence(), Presence::present);
    EXPECT_EQ(pad->motors, Speeds{});
}

TEST_F(SdlPlayers, APadTurned90DegreesTurnsTheView90At30And240Fps) {
    // Held upright, so that without the accelerometer this would be no turn at all.
    gravity = {0, 0, -9.8};
    const auto right_angle = [](double time) {
        return Vec3{0, 0, time < 1 ? 90 * (1 - math::cos(2 * pi * time)) : 0};
    };
    const VirtualDevice pad{{}};
    for (const int fps : {30, 240}) {
        start();
        run();
        const Vec2 turned = turn(pad, 1.5, fps, right_angle);
        EXPECT_NEAR(turned.x, 90, 0.001) << fps;
        EXPECT_NEAR(turned.y, 0, 0.001) << fps;
    }
}

TEST_F(SdlPlayers, AStillPadWithABiasStopsDriftingOnceCalibrated) {
    start();
    const VirtualDevice pad{{}};
    run();
    const auto biased = [](double time) {
        return Vec3{0.2 * math::sin(997 * time), 1 + 0.2 * math::sin(613 * time), 0};
    };
    EXPECT_GT(length(turn(pad, 0.9, 60, biased)), 0.8);
    turn(pad, 0.6, 60, biased);
    EXPECT_EQ(game->gyro_status(), GyroStatus::calibrated);
    EXPECT_LT(length(turn(pad, 2, 60, biased)) / 2, 0.05);
}

TEST_F(SdlPlayers, AGapInThePadsClockIsNoJump) {
    start();
    const VirtualDevice pad{{}};
    run();
    const auto steady = [](double /*time*/) { return Vec3{0, -100, 0}; };
    for (const double gap : {5.0, -50.0}) {
        pad_clock += seconds(gap);
        EXPECT_NEAR(turn(pad, 0.1, 50, steady).x, 10, 0.001);
    }
}

TEST_F(SdlPlayers, APinchKeepsBothPointsOfTheWorldUnderTheirFingers) {
    start();
    const std::array<SDL_FingerID, 2> ids{0x1'0000'0001, 0x2'0000'0001};
    const std::array<Vec2, 2> from{{{180, 140}, {230, 170}}};
    const std::array<Vec2, 2> to{{{60, 200}, {330, 40}}};
    std::array<Vec3, 2> world{};
    for (std::size_t i = 0; i < 2; ++i) {
        world.at(i) = control.camera().view(area).to_world(from.at(i), 500);
        finger(SDL_EVENT_FINGER_DOWN, ids.at(i), from.at(i));
    }
    for (int step = 1; step <= 10; ++step) {
        const auto place = [&](std::size_t i) { return lerp(from.at(i), to.at(i), step / 10.0); };
        for (std::size_t i = 0; i < 2; ++i) finger(SDL_EVENT_FINGER_MOTION, ids.at(i), place(i));
        run();
        control.update(game->frame(), area);
        for (std::size_t i = 0; i < 2; ++i)
            ASSERT_LT(distance(control.camera().view(area).to_screen(world.at(i)).pixel, place(i)),
                      0.001);
    }
}

TEST_F(SdlPlayers, AnOnScreenButtonLiesInTheWindowAndTakesOnlyRealFingers) {
    start({.touch = {.buttons = {{.area = {0.5, 0.5, 0.5, 0.5}}}}});
    finger(SDL_EVENT_FINGER_DOWN, 1, {300, 200}, SDL_MOUSE_TOUCHID);
    finger(SDL_EVENT_FINGER_DOWN, 2, {300, 200}, 9, {.mouse = true});
    run();
    EXPECT_EQ(who_jumped(), "");
    finger(SDL_EVENT_FINGER_DOWN, 3, {300, 200});
    run();
    EXPECT_EQ(who_jumped(), "0");
    finger(SDL_EVENT_FINGER_UP, 3, {300, 200});
    run();
    EXPECT_FALSE(game->frame().held(jump));
}

TEST_F(SdlPlayers, FingersThatNeverEndMakeRoomForNewOnes) {
    start({.touch = {.buttons = {{.area = {0.5, 0.5, 0.5, 0.5}}}}});
    finger(SDL_EVENT_FINGER_DOWN, 100, {300, 200});
    for (SDL_FingerID id = 1; id <= max_fingers; ++id) finger(SDL_EVENT_FINGER_DOWN, id, {10, 10});
    run();
    EXPECT_EQ(who_jumped(), "0");
    EXPECT_FALSE(game->frame().held(jump));
    EXPECT_EQ(game->fingers(), max_fingers);
}

#ifdef TEST_SDL3
TEST_F(SdlPlayers, ACancelledFingerIsGone) {
    start();
    finger(SDL_EVENT_FINGER_DOWN, 1, {10, 10});
    run();
    EXPECT_EQ(game->fingers(), 1);
    finger(SDL_EVENT_FINGER_CANCELED, 1, {10, 10});
    run();
    EXPECT_EQ(game->fingers(), 0);
}
#endif

#if SDL_VERSION_ATLEAST(3, 4, 0)
TEST_F(SdlPlayers, ATrackpadsPinchOnX11CountsFromItsStart) {
    start();
    const auto pinch = [&] {
        SDL_Event event{};
        event.type = SDL_EVENT_PINCH_BEGIN;
        sdl->handle(event);
        event.type = SDL_EVENT_PINCH_UPDATE;
        for (const float scale : {1.25F, 1.5F, 2.F}) {
            event.pinch.scale = scale;
            sdl->handle(event);
        }
        run();
        control.update(game->frame(), area);
        return control.camera().zoom();
    };
    EXPECT_NEAR(pinch(), 2, 1e-9);
    EXPECT_NEAR(pinch(), 4, 1e-9);
    // A phone reports a pinch of its screen beside the fingers that make it.
    finger(SDL_EVENT_FINGER_DOWN, 1, {10, 10});
    EXPECT_NEAR(pinch(), 4, 1e-9);
}
#endif

}  // namespace
}  // namespace panbar::test
