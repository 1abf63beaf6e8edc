#include <panbar/editor/review.hpp>

#include "editor/studio.hpp"

namespace panbar::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Review = Studio;

std::vector<std::string> codes_of(const Problems& problems) {
    std::vector<std::string> codes;
    for (const Problem& problem : problems) codes.push_back(problem.code + " " + problem.field);
    return codes;
}

TEST_F(Review, ASoundGameHasNoProblem) { EXPECT_THAT(review(editor), IsEmpty()); }

TEST_F(Review, FindsEachOfTheFourCodes) {
    director.shake(1, director.add_output({.name = "map"}));
    const CameraId lost = director.add_camera({.name = "lost",
                                               .bounds = Rect{0, 0, 5, 0},
                                               .blends_from = {BlendFrom{}},
                                               .follow = Follow{}});
    director.add_zone({.name = "bare"});
    director.add_zone({.name = "flat", .camera = lost, .box = Box{{}, {1, 1, 0}}});
    EXPECT_THAT(codes_of(review(director)),
                ElementsAre("CAM001 outputs.map", "CAM001 cameras.lost.blends_from[0]",
                            "CAM003 cameras.lost.bounds", "CAM004 cameras.lost.follow",
                            "CAM002 zones.bare.camera", "CAM003 zones.bare.area",
                            "CAM004 zones.flat.target", "CAM003 zones.flat.box"));
}

TEST_F(Review, SeesWhatWasRemovedWhileRunning) {
    director.remove(hero);
    EXPECT_THAT(codes_of(review(editor)),
                ElementsAre("CAM004 cameras.chase.follow", "CAM004 zones.arena.target"));
    editor.remove(the_camera);
    EXPECT_THAT(codes_of(review(editor)), ElementsAre("CAM002 zones.arena.camera"));
}

TEST(BindingReview, WarnsUnlessTriggersContextsOrGroupsTellThemApart) {
    const auto beside_use = [](Action other) {
        other.name = "other";
        if (other.bindings.empty()) other.bindings = {"pad:B", "key:LeftShift"};
        return said(review(
            map_of({{.name = "use", .bindings = {"key:Shift"}, .contexts = {"walking"}}, other})));
    };
    const auto warned = ElementsAre(
        "warning: actions.other.bindings[1]: 'key:LeftShift' also sets off 'use' [INP001]");
    EXPECT_THAT(beside_use({}), warned);
    EXPECT_THAT(beside_use({.contexts = {"driving", "Walking"}}), warned);
    EXPECT_THAT(beside_use({.contexts = {"driving"}}), IsEmpty());
    EXPECT_THAT(beside_use({.trigger = {.type = TriggerType::hold}}), IsEmpty());
    EXPECT_THAT(beside_use({.group = "menus"}), IsEmpty());
    EXPECT_THAT(beside_use({.bindings = {"key:Ctrl+Shift"}}), IsEmpty());
}

TEST(BindingReview, ManyActionsMayReadTheMouse) {
    EXPECT_THAT(
        review(map_of({{.name = "look", .type = ActionType::delta, .bindings = {"mouse:Motion"}},
                       {.name = "pan", .type = ActionType::delta, .bindings = {"mouse:Motion"}}})),
        IsEmpty());
}

}  // namespace
}  // namespace panbar::test
