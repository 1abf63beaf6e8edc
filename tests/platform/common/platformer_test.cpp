#ifdef TEST_PLAYGROUND

#include <panbar/director/director.hpp>

#include "frame/host.hpp"
#include "platform/common/desk.hpp"

namespace panbar::test {
namespace {

class RealPlatformer : public Desk {
protected:
    ~RealPlatformer() override { window.reset(); }

    playground::Host host{1};
};

TEST_F(RealPlatformer, KeysMoveTheHeroAndTheCamera) {
    const Director& director = *host.scene().director();
    const auto hero = [&] { return director.position(director.find_target("hero")); };
    double highest = 1e9;
    start(host.scene().input(), [&] {
        host.update(window->now(), window->framebuffer_size());
        highest = std::min(highest, hero().y);
    });
    const Vec3 start = hero();
    const double camera_start = director.logical_pose().position.x;

    hand("keydown d");
    EXPECT_TRUE(frames_until([&] { return hero().x > start.x + 4; }));
    hand("keyup d");
    EXPECT_TRUE(
        frames_until([&] { return director.logical_pose().position.x > camera_start + 2; }));

    highest = hero().y;
    hand("keydown space");
    EXPECT_TRUE(frames_until([&] { return highest < start.y - 1; }));
    hand("keyup space");
}

}  // namespace
}  // namespace panbar::test

#endif
