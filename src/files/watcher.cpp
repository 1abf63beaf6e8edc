#include <panbar/files/watcher.hpp>

#include <map>
#include <utility>

#include "files/native_file.hpp"

namespace panbar {
namespace {

using FileStamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

// A file that is not there has a stamp of its own: both calls give a fixed value on failure.
FileStamp stamp_of(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto time = std::filesystem::last_write_time(path, ignored);
    return {time, std::filesystem::file_size(path, ignored)};
}

}  // namespace

struct FileWatcher::Files {
    std::map<std::filesystem::path, FileStamp> stamps;
};

FileWatcher::FileWatcher() : files_{std::make_unique<Files>()} {}
FileWatcher::FileWatcher(FileWatcher&& other) noexcept = default;
FileWatcher& FileWatcher::operator=(FileWatcher&& other) noexcept = default;
FileWatcher::~FileWatcher() = default;

void FileWatcher::watch(std::string_view path) {
    const std::filesystem::path native = detail::native_path(path);
    files_->stamps[native] = stamp_of(native);
}

void FileWatcher::clear() { files_->stamps.clear(); }

bool FileWatcher::changed() {
    bool any = false;
    for (auto& [path, stamp] : files_->stamps) {
        const FileStamp now = stamp_of(path);
        any = std::exchange(stamp, now) != now || any;
    }
    return any;
}

}  // namespace panbar
