#include <panbar/input/rebinding.hpp>
#include <panbar/input/saved_settings.hpp>

#include "support/binding_lists.hpp"
#include "support/hands.hpp"

namespace panbar::test::saving {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

struct SavedPairs : testing::Test {
    std::vector<std::string> load(const SavedSettings& pairs) {
        Problems problems;
        clashes = load_settings(input, pairs, problems);
        return problem_lines(problems);
    }
    /// The pairs after saving into these, as `key=value`, that have a text in their key.
    std::vector<std::string> save(std::string_view part, SavedSettings pairs = {}) const {
        save_settings(input, pairs);
        std::vector<std::string> lines;
        for (const SavedSetting& pair : pairs)
            if (pair.key.find(part) != std::string::npos)
                lines.push_back(pair.key + "=" + pair.value);
        return lines;
    }
    Bindable row(std::string_view name) const { return input.map().find_bindable(name); }

    Input input{menu_game()};
    Rebinder rebinder{input};
    std::vector<Clash> clashes;
};

TEST_F(SavedPairs, HoldOnlyTheListsThatDifferAndEachWhole) {
    EXPECT_THAT(save("key_"), IsEmpty());
    rebinder.rebind({row("jump")}, binding("key:F"));
    rebinder.rebind({row("move.up")}, binding("key:I"));
    rebinder.set(row("crouch"), {});
    EXPECT_THAT(save("key_"),
                ElementsAre("key_jump=key:F, pad:A, key:J", "key_crouch=", "key_move.up=key:I"));
    EXPECT_THAT(save("shared"), IsEmpty());
}

TEST_F(SavedPairs, LoadInAnyCaseAndResetTheListsThatTheyLack) {
    rebinder.clear({row("use")});
    EXPECT_THAT(load({{"KEY_Jump", " KEY:f ,pad : a,"}, {"key_crouch", ""}, {"Invert_Y", "YES"}}),
                IsEmpty());
    EXPECT_EQ(list_of(input, "jump"), "key:F pad:A");
    EXPECT_EQ(list_of(input, "crouch"), "");
    EXPECT_EQ(list_of(input, "use"), "key:E pad:A");
    EXPECT_TRUE(input.look().invert_y);
    const std::uint64_t version = rebinder.version();
    load({{"key_jump", "key:F, pad:A"}, {"key_crouch", ""}});
    EXPECT_EQ(rebinder.version(), version);
}

TEST_F(SavedPairs, BadEntryIsReportedAndSkippedAndTheRestLoad) {
    EXPECT_THAT(
        load({{"key_jump", "key:F, key:Spcae", 1},
              {"key_move.up", "stick:Left", 2},
              {"key_use", "key:U", 3},
              {"sensitivity", "0", 4},
              {"stick_sensitivity", "1,5", 5},
              {"invert_x", "maybe", 6},
              {"invert_y", "true", 7}}),
        ElementsAre(
            "line 1: error: key_jump: unknown key 'Spcae'; did you mean 'Space'?",
            "line 2: error: key_move.up: 'stick:Left' cannot be one direction; list it under "
            "bindings",
            "line 4: error: sensitivity: must be at least 0.001, not 0",
            "line 5: error: stick_sensitivity: must be a number such as 1 or 0.5, not '1,5'",
            "line 6: error: invert_x: must be true or false, not 'maybe'"));
    EXPECT_THAT(rebinder.changed(), ElementsAre(row("use")));
    EXPECT_EQ(input.look(), LookSettings{.invert_y = true});
}

TEST_F(SavedPairs, CannotChangeALockedActionOrTakeItsInput) {
    EXPECT_THAT(load({{"key_pause", "key:P"}, {"key_jump", "key:Escape"}}),
                ElementsAre("warning: key_pause: this action is locked",
                            "warning: key_jump: it takes an input from 'pause', which is locked"));
    EXPECT_THAT(rebinder.changed(), IsEmpty());
}

TEST_F(SavedPairs, OfAnActionThatThisBuildLacksAreKept) {
    const SavedSettings pairs{
        {"key_glide", "key:G"}, {"key_jump", "key:F"}, {"player3.key_jump", ""}};
    EXPECT_THAT(load(pairs), ElementsAre(testing::HasSubstr("there is no action 'glide'")));
    rebinder.reset_all();
    EXPECT_THAT(save("key_", pairs), ElementsAre("key_glide=key:G", "player3.key_jump="));
}

TEST_F(SavedPairs, ListWithAMistakeIsKeptUntilThePlayerRebindsItsAction) {
    const SavedSettings pairs{{"key_jump", "key:F, key:Spcae"}};
    load(pairs);
    EXPECT_THAT(save("key_", pairs), ElementsAre("key_jump=key:F, key:Spcae"));
    rebinder.rebind({row("jump")}, binding("key:G"));
    EXPECT_THAT(save("key_", pairs), ElementsAre("key_jump=key:G, pad:A, key:J"));
}

TEST_F(SavedPairs, LastOfTwoForOneActionCountsAndSavingLeavesOne) {
    const SavedSettings pairs{{"key_jump", "key:F"}, {"key_JUMP", "key:G"}};
    EXPECT_EQ(load(pairs).size(), 1);
    EXPECT_THAT(save("key_", pairs), ElementsAre("key_JUMP=key:G"));
}

TEST_F(SavedPairs, RememberAnInputThatThePlayerChoseToShare) {
    rebinder.rebind({row("use")}, binding("key:C"), ConflictPolicy::allow);
    EXPECT_THAT(save("shared"), ElementsAre("shared=crouch"));
    EXPECT_THAT(load({{"key_use", "key:C"}, {"shared", "crouch"}}), IsEmpty());
    EXPECT_EQ(list_of(input, "crouch"), "key:C pad:B");
}

TEST(SavedPairsCases, SavedBindingsAfterAnUpdate) {
    ActionMap map = map_of(
        {{.name = "jump", .bindings = {"key:Space"}}, {.name = "crouch", .bindings = {"key:C"}}});
    Input first{map};
    Rebinder{first}.rebind({map.find("jump")}, binding("key:F"));
    Rebinder{first}.clear({map.find("crouch")});
    SavedSettings saved;
    save_settings(first, saved);

    map.add({.name = "map", .bindings = {"key:M"}});
    const ActionId torch = map.add({.name = "torch", .bindings = {"key:F"}});
    map.add({.name = "flares", .bindings = {"key:F"}, .group = "flying"});
    Input second{map};
    Problems problems;
    EXPECT_THAT(load_settings(second, saved, problems),
                ElementsAre(Clash{0, torch, binding("key:F"), map.find("jump")}));
    EXPECT_THAT(problem_lines(problems),
                ElementsAre("warning: key_jump: key:F is also a default of 'torch', which is left "
                            "without it"));
    for (const auto& [name, list] : {std::pair{"jump", "key:F"},
                                     {"crouch", ""},
                                     {"map", "key:M"},
                                     {"torch", ""},
                                     {"flares", "key:F"}})
        EXPECT_EQ(list_of(second, name), list) << name;
}

TEST(SavedPairsCases, ManyButtons) {
    constexpr std::array buttons{0, 20, 32, 64, 128, 159};
    ActionMap map;
    for (const int button : buttons) map.add({.name = "b" + std::to_string(button)});
    Input first{map};
    for (const int button : buttons)
        Rebinder{first}.rebind({map.find("b" + std::to_string(button)), DeviceClass::joystick},
                               binding("joy0:Button" + std::to_string(button)));
    SavedSettings saved;
    save_settings(first, saved);

    Hands hands{map};
    Problems problems;
    load_settings(hands.input, saved, problems);
    for (const int button : buttons) {
        const std::string number = std::to_string(button);
        hands.tap(button + 1, "joy0:Button" + number, 0);
        const Actions frame = hands.frame_at(button + 2);
        for (const ActionId action : map.actions())
            EXPECT_EQ(frame.pressed(action), action == map.find("b" + number)) << number;
    }
}

TEST(SavedPairsCases, EachOfEightPlayersHasTheirOwn) {
    Input first{menu_game(), {.players = max_players}};
    for (int i = 0; i < max_players; ++i) {
        Rebinder{first, i}.set(first.map().find("horn"),
                               std::array{binding("key:" + std::to_string(i))});
        first.player(i).set_look({.sensitivity = 0.1 * (i + 1), .invert_x = i % 2 == 1});
    }
    SavedSettings saved;
    save_settings(first, saved);
    EXPECT_THAT(saved, Contains(SavedSetting{"key_horn", "key:0"}));
    EXPECT_THAT(saved, Contains(SavedSetting{"player7.key_horn", "key:7"}));

    Input second{menu_game(), {.players = max_players}};
    Problems problems;
    load_settings(second, saved, problems);
    for (int i = 0; i < max_players; ++i) {
        EXPECT_EQ(list_of(second.player(i), "horn"), "key:" + std::to_string(i));
        EXPECT_EQ(second.player(i).look(), first.player(i).look());
    }
}

}  // namespace
}  // namespace panbar::test::saving
