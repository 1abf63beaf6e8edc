#include "hid/source_files.hpp"

#include <panbar/base/text.hpp>

#include <algorithm>
#include <utility>

#include "hid/words.hpp"

namespace panbar::detail::hid {
namespace {

/// With its final slash; empty for a bare name.
std::string folder_of(const std::string& path) {
    return path.substr(0, path.find_last_of("/\\") + 1);
}

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || (path.size() > 2 && path.substr(1, 2) == ":/");
}

}  // namespace

SourceFiles::SourceFiles(const MapSource& source, std::size_t most_bytes, Problems& problems)
    : source_{&source}, problems_{&problems}, most_bytes_{most_bytes} {
    seen_.insert(source.real_path.empty() ? source.path : source.real_path);
    open(source.path, source.text, std::nullopt);
    count(source.text);
    if (source.text.empty()) warn("the file is empty");
}

void SourceFiles::count(std::string_view text) {
    bytes_ += text.size();
    if (bytes_ > most_bytes_)
        stop("a map and its includes can have at most " + std::to_string(most_bytes_ >> 20U) +
             " MiB");
    if (++reads_ > max_map_files) stop("a map can be made of at most 4096 files");
}

bool SourceFiles::declare() {
    if (++declarations_ <= max_map_declarations) return true;
    stop("a map can have at most 65536 targets, products and shapes together");
    return false;
}

void SourceFiles::open(const std::string& path, std::string_view text,
                       std::optional<std::string> include_folder) {
    open_.push_back({static_cast<std::uint32_t>(paths_.size()), without_bom(text), 0,
                     std::move(include_folder)});
    paths_.push_back(path);
    if (text.size() <= most_bytes_ && text.find('\0') != std::string_view::npos) {
        open_.back().line = 1;
        open_.back().rest = {};
        error("this is binary or UTF-16, and not plain text: save it as UTF-8");
    }
}

std::optional<std::string_view> SourceFiles::next_line() {
    while (open_.size() > 1 && open_.back().rest.empty()) open_.pop_back();
    Open& file = open_.back();
    if (stopped_ || file.rest.empty()) return std::nullopt;
    ++file.line;
    const std::string_view line = take_line(file.rest);
    if (line.size() <= max_map_line_bytes) return line;
    error("a line can have at most 1 MiB");
    return std::string_view{};
}

std::vector<std::string> SourceFiles::places_for(const std::string& name) const {
    if (is_absolute(name)) return {name};
    const Open& from = open_.back();
    std::vector<std::string> places{folder_of(paths_[from.file]) + name};
    if (from.include_folder) places.push_back(*from.include_folder + name);
    for (const std::string& folder : source_->include_folders) {
        const bool closed = folder_of(folder) == folder;
        places.push_back(std::string{folder}.append(closed ? "" : "/").append(name));
    }
    return places;
}

const MapFile* SourceFiles::file_at(const std::string& path) {
    const auto [entry, is_new] = files_.try_emplace(path);
    std::optional<MapFile>& file = entry->second;
    if (is_new && source_->read) file = source_->read(path);
    if (!file) return nullptr;
    if (file->real_path.empty()) file->real_path = path;
    if (is_new) count(file->text);
    return &*file;
}

void SourceFiles::include(std::string_view name) {
    std::string written{name};
    std::replace(written.begin(), written.end(), '\\', '/');
    for (const std::string& path : places_for(written)) {
        const MapFile* file = file_at(path);
        if (!file) continue;
        const bool names_folder = !is_absolute(written) && !folder_of(written).empty();
        if (!file->error.empty()) {
            error("cannot include " + in_quotes(name) + ": " + file->error);
        } else if (!seen_.insert(file->real_path).second) {
            return;
        } else if (open_.size() > max_include_depth) {
            stop("includes can be at most 64 deep");
        } else {
            open(path, file->text, names_folder ? folder_of(path) : open_.back().include_folder);
        }
        return;
    }
    error("cannot find " + in_quotes(name) + " beside this file or in an include folder");
}

void SourceFiles::report(Severity severity, std::string message) {
    for (std::size_t depth = open_.size() - 1; depth-- > 0;) {
        message.append(depth == open_.size() - 2 ? " (included from " : ", from ");
        message.append(paths_[open_[depth].file]).append(":");
        message.append(std::to_string(open_[depth].line)).append(depth == 0 ? ")" : "");
    }
    problems_->push_back({.severity = severity,
                          .file = paths_[here().file],
                          .line = here().line,
                          .message = std::move(message)});
}

void SourceFiles::warn(std::string message) {
    if (++warnings_ <= max_problems) report(Severity::warning, std::move(message));
}

void SourceFiles::error(std::string message) {
    if (stopped_) return;
    stopped_ = ++errors_ > max_problems;
    report(Severity::error, stopped_ ? "too many errors to go on" : std::move(message));
}

void SourceFiles::stop(std::string message) {
    error(std::move(message));
    stopped_ = true;
}

}  // namespace panbar::detail::hid
