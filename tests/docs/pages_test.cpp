// Holds the README and the docs to the product: C++ in them is quoted from code that is compiled
// and run, project files load, and links lead somewhere.

#include <panbar/files/project.hpp>

#include <gtest/gtest.h>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace panbar {
namespace {

namespace fs = std::filesystem;

std::string content_of(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream{path}.rdbuf();
    return text.str();
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n' || c == '\r'; });
    return text;
}

std::vector<fs::path> pages() {
    std::vector<fs::path> all{fs::path{PANBAR_ROOT} / "README.md"};
    for (const auto& entry : fs::directory_iterator{fs::path{PANBAR_ROOT} / "docs"})
        if (entry.path().extension() == ".md") all.push_back(entry.path());
    return all;
}

std::vector<std::string> all_between(const std::string& text, std::string_view open,
                                     std::string_view close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
        at += open.size();
        found.push_back(text.substr(at, text.find(close, at) - at));
    }
    return found;
}

TEST(Docs, EverySnippetOfCppIsQuotedFromCompiledCode) {
    std::string code;
    for (const char* folder : {"tests", "examples", "apps"})
        for (const auto& entry : fs::recursive_directory_iterator{fs::path{PANBAR_ROOT} / folder})
            if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
                code += without_spaces(content_of(entry.path()));
    int count = 0;
    for (const fs::path& page : pages()) {
        for (const std::string& snippet : all_between(content_of(page), "```cpp\n", "```")) {
            EXPECT_TRUE(code.find(without_spaces(snippet)) != std::string::npos) << page << ":\n"
                                                                                 << snippet;
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

TEST(Docs, EveryProjectFileLoads) {
    int count = 0;
    for (const fs::path& page : pages()) {
        for (const std::string& snippet : all_between(content_of(page), "```toml\n", "```")) {
            Problems problems;
            EXPECT_TRUE(parse_project(snippet, page.filename().string(), problems).has_value());
            for (const Problem& problem : problems) ADD_FAILURE() << to_string(problem);
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

TEST(Docs, EveryLinkLeadsToAFileAndTheReadmeListsEveryPage) {
    const std::string readme = content_of(pages().front());
    for (const fs::path& page : pages()) {
        const std::string text = content_of(page);
        for (const std::string& link : all_between(text, "](", ")")) {
            // A lambda's `](` is followed by parameters, which are no path.
            const std::string file = link.substr(0, link.find('#'));
            if (file.find_first_of(" &:") != std::string::npos ||
                file.find_first_of("./") == std::string::npos)
                continue;
            EXPECT_TRUE(fs::exists(page.parent_path() / file)) << page << " links to " << link;
        }
        const std::string link = "(docs/" + page.filename().string() + ")";
        EXPECT_TRUE(page.filename() == "README.md" || readme.find(link) != std::string::npos)
            << link;
    }
}

}  // namespace
}  // namespace panbar
