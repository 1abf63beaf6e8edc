#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace panbar::test {

/// Asks again and again until `done`, and says whether that came. It waits long enough for a
/// machine that is very busy.
[[nodiscard]] bool eventually(const std::function<bool()>& done);

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Another program, running in a scratch folder. It is ended with this object, or with the test if
/// that crashes.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool running();
    /// Its exit status, or 128 plus the signal that ended it. Throws if it does not end.
    int wait();
    /// What it has written so far.
    std::string output() const;
    std::string errors() const;
    const std::filesystem::path& folder() const { return folder_.path(); }

private:
    ScratchFolder folder_;
    std::string name_;
    int id_ = 0;
    std::optional<int> status_;
};

/// Runs a program to its end, and gives its output. Throws if it fails.
std::string output_of(std::vector<std::string> command);

std::string contents_of(const std::filesystem::path& file);

}  // namespace panbar::test
