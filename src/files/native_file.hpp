#pragma once

#include <panbar/base/problem.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace panbar::detail {

std::filesystem::path native_path(std::string_view utf8);
std::string utf8_path(const std::filesystem::path& path);

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// `fopen`, for a path in any script.
File open_file(const std::filesystem::path& path, std::string_view mode);
/// Writes the bytes and hands them to the system.
bool write_through(std::FILE& file, std::string_view bytes);

/// What `errno` holds.
std::error_code last_error();
/// `path: error: cannot <verb> it: <reason>`.
Problem file_problem(std::string_view path, std::string_view verb, std::error_code reason);
/// Sorts a file's problems by line, and cuts a flood of them short.
void tidy_problems(Problems& found, std::string_view path);

}  // namespace panbar::detail
