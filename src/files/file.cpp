#include <panbar/files/file.hpp>

#include <array>
#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "files/native_file.hpp"

namespace panbar {
namespace detail {

std::filesystem::path native_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

std::string utf8_path(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

File open_file(const std::filesystem::path& path, std::string_view mode) {
    const std::filesystem::path::string_type native_mode{mode.begin(), mode.end()};
#ifdef _WIN32
    return File{_wfopen(path.c_str(), native_mode.c_str())};
#else
    return File{std::fopen(path.c_str(), native_mode.c_str())};
#endif
}

bool write_through(std::FILE& file, std::string_view bytes) {
    return (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, &file) == 1) &&
           std::fflush(&file) == 0;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

Problem file_problem(std::string_view path, std::string_view verb, std::error_code reason) {
    return {
        .file = std::string{path},
        .message = std::string{"cannot "}.append(verb).append(" it: ").append(reason.message())};
}

void tidy_problems(Problems& found, std::string_view path) {
    sort_by_line(found);
    if (found.size() < max_problems) return;
    const Severity worst = has_errors(found) ? Severity::error : Severity::warning;
    found.resize(max_problems);
    found.push_back(
        {.severity = worst, .file = std::string{path}, .message = "stopped after 1,000 problems"});
}

}  // namespace detail

namespace {

std::string size_text(std::size_t bytes) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    return bytes % mebibyte == 0 ? std::to_string(bytes / mebibyte) + " MiB"
                                 : std::to_string(bytes) + " bytes";
}

bool reaches_disk(std::FILE& file) {
#ifdef _WIN32
    return _commit(_fileno(&file)) == 0;
#else
    return fsync(fileno(&file)) == 0;
#endif
}

// A file beside `target` that nobody else is writing.
detail::File open_draft(const std::filesystem::path& target, std::filesystem::path& draft) {
    for (int attempt = 0;; ++attempt) {
        draft = target.parent_path() / (".panbar" + std::to_string(attempt) + ".tmp");
        detail::File file = detail::open_file(draft, "wbx");
        if (file || errno != EEXIST) return file;
    }
}

std::error_code swap_in(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        const detail::File device = detail::open_file(path, "ab");
        return device && detail::write_through(*device, bytes) ? std::error_code{}
                                                               : detail::last_error();
    }
    // Renaming asks only for the folder's permission.
    if (fs::exists(old) && !detail::open_file(path, "r+b")) return detail::last_error();
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) return error;

    fs::path draft;
    detail::File file = open_draft(target, draft);
    if (!file) return detail::last_error();
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    const bool written = detail::write_through(*file, bytes) && reaches_disk(*file);
    error = detail::last_error();
    file.reset();
    if (written) fs::rename(draft, target, error);
    if (!written || error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        return error;
    }
    // The new name is an entry of the folder, where a folder can be opened.
    if (const detail::File folder = detail::open_file(draft.replace_filename("."), "rb"))
        reaches_disk(*folder);
    return {};
}

}  // namespace

std::optional<std::string> read_file(std::string_view path, std::size_t limit, Problems& problems) {
    const auto too_large = [&] {
        problems.push_back({.file = std::string{path},
                            .message = "it is larger than the limit of " + size_text(limit)});
        return std::nullopt;
    };
    const std::filesystem::path native = detail::native_path(path);
    std::error_code sizeless;
    const std::uintmax_t size = std::filesystem::file_size(native, sizeless);
    if (!sizeless && size > limit) return too_large();

    const detail::File file = detail::open_file(native, "rb");
    std::string bytes;
    if (!sizeless) bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 16'384> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        const std::size_t more = std::fread(block.data(), 1, block.size(), file.get());
        if (more > limit - bytes.size()) return too_large();
        bytes.append(block.data(), more);
    }
    if (file && std::ferror(file.get()) == 0) return bytes;
    problems.push_back(detail::file_problem(path, "read", detail::last_error()));
    return std::nullopt;
}

bool replace_file(std::string_view path, std::string_view bytes, Problems& problems) {
    const std::error_code error = swap_in(detail::native_path(path), bytes);
    if (error) problems.push_back(detail::file_problem(path, "write", error));
    return !error;
}

bool file_exists(std::string_view path) {
    std::error_code ignored;
    return std::filesystem::exists(detail::native_path(path), ignored);
}

bool same_file(std::string_view a, std::string_view b) {
    std::error_code ignored;
    return std::filesystem::equivalent(detail::native_path(a), detail::native_path(b), ignored);
}

}  // namespace panbar
