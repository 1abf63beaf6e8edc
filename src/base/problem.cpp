#include <panbar/base/problem.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace panbar {

bool has_errors(const Problems& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::error; });
}

void sort_by_line(Problems& problems) {
    std::multimap<int, Problem> by_line;
    for (Problem& problem : problems) {
        const int line = problem.line;
        by_line.emplace(line, std::move(problem));
    }
    problems.clear();
    for (auto& [line, problem] : by_line) problems.push_back(std::move(problem));
}

std::string to_string(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0)
        text.append(text.empty() ? "line " : ":").append(std::to_string(problem.line));
    if (!text.empty()) text += ": ";
    text += problem.severity == Severity::error ? "error: " : "warning: ";
    if (!problem.field.empty()) text.append(problem.field).append(": ");
    text += problem.message;
    if (!problem.code.empty()) text.append(" [").append(problem.code).append("]");
    return text;
}

bool flush_problems(Problems& problems) {
    for (const Problem& problem : problems) std::fputs((to_string(problem) + "\n").c_str(), stderr);
    const bool fine = !has_errors(problems);
    problems.clear();
    return fine;
}

void fail(std::string_view message) {
    std::fprintf(stderr, "panbar: %.*s\n", static_cast<int>(message.size()), message.data());
    std::abort();
}

}  // namespace panbar
