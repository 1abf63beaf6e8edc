#pragma once

#include <memory>
#include <string_view>

namespace panbar {

/// Notices when files are written, replaced, made or removed. It has no thread: each `changed`
/// looks at the size and time of every file, and does not allocate.
class FileWatcher {
public:
    FileWatcher();
    FileWatcher(FileWatcher&& other) noexcept;
    FileWatcher& operator=(FileWatcher&& other) noexcept;
    ~FileWatcher();

    /// Takes the file as it is now, there or not. Call it before reading the file, so that no edit
    /// falls between the two, and again after writing it yourself. The path is UTF-8.
    void watch(std::string_view path);
    /// Watches nothing.
    void clear();
    /// Whether any has changed since it was last looked at.
    bool changed();

private:
    struct Files;
    std::unique_ptr<Files> files_;
};

}  // namespace panbar
