#include <panbar/files/file.hpp>
#include <panbar/files/tapes.hpp>

#include <fstream>

#include "files/native_file.hpp"

namespace panbar {

std::optional<Tape> open_tape(std::string_view path, Problems& problems) {
    const std::filesystem::path native = detail::native_path(path);
    if (std::error_code ignored; !std::filesystem::is_regular_file(native, ignored)) {
        std::optional<std::string> text = read_file(path, std::size_t{64} << 20U, problems);
        return text ? std::optional{tape_from_text(std::move(*text), path)} : std::nullopt;
    }
    const auto file = std::make_shared<std::ifstream>(native, std::ios::binary);
    if (!*file) {
        problems.push_back(detail::file_problem(path, "read", detail::last_error()));
        return std::nullopt;
    }
    return Tape{std::string{path}, [file](std::uint64_t offset, std::span<char> into) {
                    file->clear();
                    file->seekg(static_cast<std::streamoff>(offset));
                    file->read(into.data(), static_cast<std::streamsize>(into.size()));
                    return static_cast<std::size_t>(file->gcount());
                }};
}

TapeSink create_tape(std::string_view path, Problems& problems) {
    const std::shared_ptr<std::FILE> file = detail::open_file(detail::native_path(path), "wb");
    if (file) return [file](std::string_view lines) { return detail::write_through(*file, lines); };
    problems.push_back(detail::file_problem(path, "write", detail::last_error()));
    return {};
}

}  // namespace panbar
