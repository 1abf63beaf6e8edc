#include <panbar/input/presets.hpp>

#include "support/hands.hpp"

namespace panbar::test {
namespace {

TEST(Verdicts, SayWhyAPressDoesOrDoesNotDriveEachAction) {
    Hands hands{{{.name = "chord", .bindings = {"key:Shift+A"}},
                 {.name = "plain", .bindings = {"key:A"}},
                 {.name = "other_chord", .bindings = {"key:Ctrl+A"}},
                 {.name = "elsewhere", .bindings = {"key:B"}},
                 {.name = "off", .bindings = {"key:A"}, .contexts = {"off"}},
                 {.name = "forced", .bindings = {"key:A"}},
                 {.name = "fire", .bindings = {"axis:RightTrigger+"}},
                 mouse_and_right_stick("look")}};
    const auto verdict = [&](const char* action, const char* control) {
        return hands.input.verdict(hands[action], event_for(control, {1, 0}, {}));
    };
    hands.input.force(hands["forced"], {});
    hands.down(1, "key:LeftShift").down(2, "key:A").set(3, "axis:RightTrigger", 0.2).frame_at(10);
    EXPECT_EQ(verdict("chord", "key:A"), Verdict::drives);
    EXPECT_EQ(verdict("plain", "key:A"), Verdict::longer_chord);
    EXPECT_EQ(verdict("other_chord", "key:A"), Verdict::modifier_missing);
    EXPECT_EQ(verdict("elsewhere", "key:A"), Verdict::not_bound);
    EXPECT_EQ(verdict("off", "key:A"), Verdict::context_off);
    EXPECT_EQ(verdict("forced", "key:A"), Verdict::forced);
    EXPECT_EQ(verdict("fire", "axis:RightTrigger"), Verdict::waiting);
    EXPECT_EQ(verdict("look", "mouse:Motion"), Verdict::drives);

    hands.input.set_text_capture(true);
    EXPECT_EQ(verdict("chord", "key:A"), Verdict::typing);
    EXPECT_EQ(verdict("look", "mouse:Motion"), Verdict::look_off);
}

}  // namespace
}  // namespace panbar::test
