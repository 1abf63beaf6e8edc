#include <panbar/input/names.hpp>

#include <gtest/gtest.h>
#include <libintl.h>
#include <clocale>
#include <cstdlib>

#include "support/display/process.hpp"

namespace panbar::test {
namespace {

namespace fs = std::filesystem;

// docs: begin
std::string from_gettext(const char* context, const char* text) {
    const std::string key = std::string{context} + '\4' + text;  // As pgettext does.
    const char* found = dgettext("panbar", key.c_str());
    return found == key.c_str() ? text : found;
}
// docs: end

TEST(Translation, TemplateIsWhatXgettextExtracts) {
    const ScratchFolder folder;
    const fs::path fresh = folder.path() / "panbar.pot";
    output_of({CMAKE_PROGRAM, "-DOUTPUT=" + fresh.string(), "-P", PO_FOLDER "/extract.cmake"});
    EXPECT_EQ(contents_of(PO_FOLDER "/panbar.pot"), contents_of(fresh))
        << "run: cmake -P po/extract.cmake";
}

TEST(Translation, TemplateHasEveryTextThatIsAskedFor) {
    const std::string known = contents_of(PO_FOLDER "/panbar.pot");
    int asked = 0;
    Naming naming{.translate = [&](const std::string& context, const std::string& text) {
        const std::string entry = "msgctxt \"" + context + "\"\nmsgid \"" + text + "\"\n";
        EXPECT_NE(known.find(entry), std::string::npos) << entry;
        ++asked;
        return text;
    }};
    for (int style = 0; style < 3; ++style) {
        naming.platform = static_cast<Platform>(style);
        naming.pad_style = static_cast<PadStyle>(style);
        for (int kind = 0; kind <= static_cast<int>(ControlKind::touch_position); ++kind)
            for (std::uint32_t code = 0; code < key_count; ++code)
                display_name({.control = {static_cast<ControlKind>(kind), 0,
                                          static_cast<std::int8_t>(style - 1), code}},
                             naming);
    }
    EXPECT_GT(asked, 0);
}

TEST(Translation, FrenchIsComplete) {
    EXPECT_EQ(Process({"msgcmp", PO_FOLDER "/fr.po", PO_FOLDER "/panbar.pot"}).wait(), 0);
}

TEST(Translation, NamesComeOutOfARealCatalogue) {
    const ScratchFolder folder;
    fs::create_directories(folder.path() / "fr/LC_MESSAGES");
    output_of({"msgfmt", "-o", folder.path() / "fr/LC_MESSAGES/panbar.mo", PO_FOLDER "/fr.po"});
    // gettext translates only in a locale other than C, and no other need be installed.
    fs::create_directory_symlink("/usr/lib/locale/C.utf8", folder.path() / "fr_FR.UTF-8");
    // NOLINTBEGIN(concurrency-mt-unsafe): the test has one thread.
    setenv("LOCPATH", folder.path().c_str(), 1);
    unsetenv("LANGUAGE");
    ASSERT_TRUE(std::setlocale(LC_MESSAGES, "fr_FR.UTF-8"));
    bindtextdomain("panbar", folder.path().c_str());
    bind_textdomain_codeset("panbar", "UTF-8");

    const Naming naming{.translate = from_gettext};
    for (const auto& [text, name] : {std::pair{"key:Space", "Espace"},
                                     {"key:Escape", "Échap"},
                                     {"key:Shift+Numpad5", "Maj + Pavé num. 5"},
                                     {"axis1:LeftY-", "LS haut (manette 2)"},
                                     {"pad:LB", "LB"}})
        EXPECT_EQ(display_name(binding(text), naming), name);
    std::setlocale(LC_MESSAGES, "C");
    unsetenv("LOCPATH");
    // NOLINTEND(concurrency-mt-unsafe)
    EXPECT_EQ(display_name(binding("key:Space"), naming), "Space");
}

}  // namespace
}  // namespace panbar::test
