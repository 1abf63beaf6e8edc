#include <sys/stat.h>
#include <panbar/files/file.hpp>
#include <panbar/files/maps.hpp>

#include "hid/rig.hpp"
#include "support/allocations.hpp"
#include "support/display/process.hpp"

namespace panbar::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::string_view plane_head = "device keyboard 0 key\nbind plane\n";

struct MapOnDisk : testing::Test {
    // Each write is a second later than the last, whatever the file system's clock can tell apart.
    std::string write(const char* name, std::string_view text) {
        const fs::path file = folder.path() / name;
        fs::create_directories(file.parent_path());
        Problems unwritten;
        EXPECT_TRUE(replace_file(file.string(), text, unwritten));
        fs::last_write_time(file, written += std::chrono::seconds{1});
        return file.string();
    }
    std::string write_plane(std::string_view more) {
        return write("plane.map", std::string{plane_head}.append(more));
    }
    std::string sent_by_g() {
        rig.input.push(events::key(Key::g, true));
        rig.input.push(events::key(Key::g, false));
        const std::string sent = rig.sent_by(now += 10);
        return sent.substr(sent.find(' ') + 1);
    }
    std::string errors() {
        std::erase_if(found, [](const Problem& one) { return one.severity != Severity::error; });
        return Compiled{.map = {}, .problems = std::exchange(found, {})}.said();
    }

    ScratchFolder folder;
    fs::file_time_type written = fs::file_time_type::clock::now();
    Rig rig;
    MapFiles files{rig.device, {(folder.path() / "shared").string()}};
    Problems found;
    double now = 0;
};

TEST_F(MapOnDisk, TheManualsExampleRunsAndShowsABrokenEdit) {
    const std::string path = write_plane("map key:G press GEAR");
    int gears = 0;
    HidHandlers handlers;
    handlers.command("GEAR", [&] { ++gears; });
    Input input;

    VirtualDevice device{input};
    device.set_handlers("plane", handlers);

    Problems problems;
    MapFiles maps{device};
    maps.add(path, problems);
    device.set_vehicle("plane");

    const auto show = [&](const Problems& shown) { found = shown; };
    write_plane("map key:G pres GEAR");
    if (maps.reload(problems) > 0) show(problems);
    EXPECT_EQ(errors(), path + ":3: error: unknown event 'pres'; did you mean 'press'?\n");
    input.push(events::key(Key::g, true));
    input.update(milliseconds(1));
    input.frame();
    EXPECT_EQ(gears, 1);
}

TEST_F(MapOnDisk, AnEditIsTakenUpAndABrokenEmptyOrMissingFileKeepsTheOldMap) {
    const std::string path = write_plane("map key:G press ONE");
    ASSERT_TRUE(files.add(path, found));
    rig.device.set_vehicle("plane");
    EXPECT_EQ(allocations_in([&] { EXPECT_EQ(files.reload(found), 0); }), 0);
    EXPECT_EQ(sent_by_g(), "ONE");

    write_plane("map key:G press TWO");
    EXPECT_EQ(files.reload(found), 1);
    EXPECT_EQ(errors(), "");
    EXPECT_EQ(sent_by_g(), "TWO");

    const auto expect_kept = [&](const char* error) {
        EXPECT_EQ(files.reload(found), 1);
        EXPECT_EQ(files.reload(found), 0);
        EXPECT_THAT(errors(), HasSubstr(error));
        EXPECT_EQ(sent_by_g(), "TWO");
    };
    write_plane("map key:G press THREE/X");
    expect_kept("plane.map:3: error: ");
    write("plane.map", "");
    expect_kept("the old map stays");
    fs::remove(path);
    expect_kept("cannot read it");

    write_plane("map key:G press FOUR");
    EXPECT_EQ(files.reload(found), 1);
    EXPECT_EQ(sent_by_g(), "FOUR");
}

TEST_F(MapOnDisk, IncludesAreWatchedEvenWhereTheyWereNotFound) {
    EXPECT_FALSE(files.add(write_plane("include gear.map"), found));
    EXPECT_THAT(errors(), HasSubstr("plane.map:3: error: cannot find 'gear.map'"));
    rig.device.set_vehicle("plane");
    for (const auto& [name, command] : {std::pair{"shared/gear.map", "SHARED"},
                                        {"shared/gear.map", "EDITED"},
                                        {"gear.map", "OWN"}}) {
        write(name, std::string{"map key:G press "} + command);
        EXPECT_EQ(files.reload(found), 1);
        EXPECT_EQ(sent_by_g(), command);
    }
}

TEST_F(MapOnDisk, AFileIsReadOnceThroughAnyPathAndAPipeNever) {
    write("кабина/gear.map", "map key:G press GEAR");
    fs::create_symlink("кабина/gear.map", folder.path() / "link.map");
    const std::string includes =
        "include кабина/gear.map\ninclude link.map\n"
        "include кабина\\..\\кабина\\gear.map\ninclude plane.map\n";
    EXPECT_EQ(read_map_file(write_plane(includes), {}, found).value_or(HidMap{}).records.size(),
              1U);

    ASSERT_EQ(mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
    EXPECT_FALSE(read_map_file(write_plane("include pipe"), {}, found));
    EXPECT_THAT(errors(), HasSubstr("cannot include 'pipe': it is not a plain file"));
}

TEST_F(MapOnDisk, EachFormHasItsOwnLimit) {
    const auto refusal = [&](const char* name, std::size_t size) {
        const std::string path = write(name, "");
        fs::resize_file(path, size);
        EXPECT_FALSE(read_map_file(path, {}, found));
        return errors();
    };
    EXPECT_THAT(refusal("a.map", max_map_bytes + 1), HasSubstr("the limit of 8 MiB"));
    EXPECT_THAT(refusal("a.HID", max_hid_bytes + 1), HasSubstr("the limit of 12 MiB"));
}

}  // namespace
}  // namespace panbar::test
