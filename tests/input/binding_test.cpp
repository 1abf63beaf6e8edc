#include "support/hands.hpp"

namespace panbar::test {
namespace {

using testing::HasSubstr;

std::string binding_error(std::string_view text) {
    std::string error;
    return parse_binding(text, &error) ? "accepted" : error;
}

std::string first_problem_of(const Action& action) {
    ActionMap map = map_of({{.name = "Taken"}});
    Problems problems;
    map.add(action, problems);
    map.check(problems);
    return problems.empty() ? "accepted" : to_string(problems.front());
}

TEST(Bindings, EveryFormReadsAndWritesBackAsItWas) {
    for (const char* text : {"key:W",
                             "key:1",
                             "key:Numpad5",
                             "key:LeftShift",
                             "key:Usb135",
                             "key:Primary",
                             "char:Z",
                             "char:Comma",
                             "char:я",
                             "mouse:Back",
                             "mouse:WheelUp",
                             "mouse:Wheel",
                             "mouse:Trackpad",
                             "mouse:Motion",
                             "mouse:Position",
                             "pad:DPadUp",
                             "pad1:B",
                             "axis:LeftX",
                             "axis:LeftY-",
                             "axis:RightTrigger+",
                             "axis1:LeftX",
                             "stick:Left",
                             "joy0:Button159",
                             "joy0:Axis4",
                             "joy7:Hat1Up",
                             "joy:Axis15-",
                             "key:Ctrl+S",
                             "pad:LB+A",
                             "key:Shift+mouse:Left",
                             "axis:LeftTrigger++pad:A",
                             "axis:LeftX++LeftY-",
                             "axis:LeftTrigger+pad:A",
                             "key:Ctrl+Shift+Alt+char:Z"})
        EXPECT_EQ(to_string(binding(text)), text);
    for (int usage = 1; usage < key_count; ++usage)
        EXPECT_EQ(find_key(key_name(key_from_usb(usage))), key_from_usb(usage));
}

TEST(Bindings, LetterCaseAndSpacesDoNotMatter) {
    EXPECT_EQ(binding("  KEY : ctrl +\ts "), binding("key:Ctrl+S"));
    EXPECT_EQ(binding("Axis:lefttrigger + + PAD:a"), binding("axis:LeftTrigger++pad:A"));
    EXPECT_EQ(binding("axis:LeftY -"), binding("axis:LeftY-"));
    EXPECT_EQ(binding("char:z"), binding("char:Z"));
    EXPECT_EQ(binding("char:Я"), binding("char:я"));
    EXPECT_EQ(to_string(binding("key:Ctrl+char:+")), "key:Ctrl+char:Plus");
    EXPECT_EQ(to_string(binding("char:-")), "char:-");
}

TEST(Bindings, AWrongOneSaysWhy) {
    EXPECT_THAT(binding_error("key:Spcae"), HasSubstr("did you mean 'Space'"));
    EXPECT_THAT(binding_error("mose:Left"), HasSubstr("did you mean 'mouse'"));
    EXPECT_THAT(binding_error("joy0:Buton12"), HasSubstr("did you mean 'Button12'"));
    EXPECT_THAT(binding_error("Space"), HasSubstr("needs a prefix"));
    EXPECT_THAT(binding_error("joy0:Button256"), HasSubstr("0 to 255"));
    EXPECT_THAT(binding_error("joy0:Button99999999999"), HasSubstr("0 to 255"));
    EXPECT_THAT(binding_error("pad8:A"), HasSubstr("0 to 7"));
    EXPECT_THAT(binding_error("key0:A"), HasSubstr("no device number"));
    EXPECT_THAT(binding_error("key:Ctrl+"), HasSubstr("missing"));
    EXPECT_THAT(binding_error("key:A+A"), HasSubstr("twice"));
    EXPECT_THAT(binding_error("key:A+B+C+D+E"), HasSubstr("at most 4"));
    EXPECT_THAT(binding_error("mouse:Motion+Left"), HasSubstr("must come last"));
    EXPECT_THAT(binding_error("axis:LeftTrigger-"), HasSubstr("no negative"));
    EXPECT_THAT(binding_error("char:ab"), HasSubstr("one character"));
    EXPECT_THAT(binding_error(" "), HasSubstr("empty"));
}

TEST(ActionMaps, AWrongActionNamesItsFieldAndIsNotAdded) {
    EXPECT_THAT(first_problem_of({.name = "a", .bindings = {"key:A", "key:Nope"}}),
                HasSubstr("actions.a.bindings[1]: unknown key"));
    EXPECT_THAT(first_problem_of({.name = "TAKEN"}), HasSubstr("already an action named 'Taken'"));
    EXPECT_THAT(first_problem_of({.name = "a b"}), HasSubstr("only letters"));
    EXPECT_THAT(first_problem_of({.name = "a", .up = {"key:W"}}),
                HasSubstr("actions.a.up: this direction needs"));
    EXPECT_THAT(first_problem_of({.name = "a", .bindings = {"mouse:Motion"}}),
                HasSubstr("\"delta\""));
    EXPECT_THAT(
        first_problem_of({.name = "a", .type = ActionType::axis, .bindings = {"stick:Left"}}),
        HasSubstr("two axes"));
    EXPECT_THAT(first_problem_of({.name = "a", .type = ActionType::vector, .bindings = {"key:W"}}),
                HasSubstr("no direction"));
    EXPECT_THAT(first_problem_of({.name = "a", .dead_zone = 1.5}),
                HasSubstr("actions.a.dead_zone: must be at most"));
    EXPECT_THAT(first_problem_of(
                    {.name = "a", .trigger = {.type = TriggerType::sequence, .steps = {"takn"}}}),
                HasSubstr("steps[0]: unknown action"));
    EXPECT_EQ(first_problem_of({.name = "прыжок"}), "accepted");
}

TEST(ActionMaps, NamesKeepTheirIdsWhenAnotherMapIsTakenOn) {
    ActionMap map = map_of({{.name = "a"}, {.name = "b", .type = ActionType::axis}});
    const ActionId a = map.find("A");
    const ActionId b = map.find("b");
    map.assign_by_name(map_of({{.name = "c"}, {.name = "B", .type = ActionType::vector}}));
    EXPECT_EQ(map.get(a), nullptr);
    EXPECT_EQ(map.find_bindable("b.UP"), (Bindable{b, Direction::up}));
    EXPECT_FALSE(map.find_bindable("b.negative"));
    EXPECT_THAT(map.actions(), testing::ElementsAre(b, ActionId{2}));
}

}  // namespace
}  // namespace panbar::test
