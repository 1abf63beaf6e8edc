#include <panbar/editor/review.hpp>
#include <panbar/files/project.hpp>

namespace panbar {

Problems review(const Project& project) {
    Director director;
    install(project, director);
    Problems problems = review(project.actions);
    // The warnings that have no code came with the reading of the file.
    for (Problem& problem : review(director))
        if (!problem.code.empty()) problems.push_back(std::move(problem));
    locate(project, problems);
    sort_by_line(problems);
    return problems;
}

}  // namespace panbar
