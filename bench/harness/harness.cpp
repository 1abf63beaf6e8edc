// Runs every row three ways: timed by Google Benchmark, with allocations counted, and once more
// under valgrind, whose instruction counts repeat from run to run.

#include "harness.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <fmt/os.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <valgrind/callgrind.h>
#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/allocations.hpp"

namespace panbar::bench {
namespace {

struct Result {
    RowSettings row;
    double instructions = 0;
    double nanoseconds = 0;
    double allocations = 0;
};

struct Registry {
    std::vector<Result> results;
    std::vector<std::pair<std::string_view, void (*)(std::string_view)>> reports;
};

Registry& registry() {
    static Registry all;
    return all;
}

Work warmed_up(const RowSettings& row) {
    Work work = row.prepare();
    work(row.count);
    return work;
}

void run_under_valgrind(const std::vector<Result>& results) {
    for (const Result& result : results) {
        const Work work = warmed_up(result.row);
        CALLGRIND_ZERO_STATS;
        work(result.row.count);
        CALLGRIND_DUMP_STATS;
    }
}

void count_instructions(std::vector<Result>& results, const std::string& self,
                        const std::string& only, const std::filesystem::path& folder) {
    const std::filesystem::path log = folder / "bench.callgrind";
    std::vector<std::string> words{"valgrind",
                                   "--quiet",
                                   "--tool=callgrind",
                                   "--combine-dumps=yes",
                                   "--callgrind-out-file=" + log.string(),
                                   self,
                                   "--counting",
                                   only};
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, "valgrind", nullptr, nullptr, arguments.data(), environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
        throw std::runtime_error{"valgrind could not count instructions"};

    std::ifstream file{log};
    auto next = results.begin();
    constexpr std::string_view label = "totals: ";
    for (std::string line; next != results.end() && std::getline(file, line);) {
        if (!line.starts_with(label)) continue;
        next->instructions =
            std::stod(line.substr(label.size())) / static_cast<double>(next->row.count);
        ++next;
    }
    if (next != results.end())
        throw std::runtime_error{"valgrind left rows out of " + log.string()};
}

/// Keeps the least time of each row, which is the one that other programs disturbed least.
class Stopwatch : public benchmark::BenchmarkReporter {
public:
    explicit Stopwatch(std::vector<Result>& results) : results_{&results} {}

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            double& best = results_->at(static_cast<std::size_t>(run.family_index)).nanoseconds;
            if (run.run_type == Run::RT_Iteration && (best == 0 || run.GetAdjustedCPUTime() < best))
                best = run.GetAdjustedCPUTime();
        }
    }

private:
    std::vector<Result>* results_;
};

void time_and_count_allocations(std::vector<Result>& results) {
    for (Result& result : results) {
        const std::int64_t count = result.row.count;
        const Work work = warmed_up(result.row);
        result.allocations = static_cast<double>(test::allocations_in([&] { work(count); })) /
                             static_cast<double>(count);
        benchmark::RegisterBenchmark(std::string{result.row.name}.c_str(),
                                     [work, count](benchmark::State& state) {
                                         while (state.KeepRunningBatch(count)) work(count);
                                     })
            ->MinTime(0.05)
            ->Repetitions(3);
    }
    Stopwatch stopwatch{results};
    benchmark::RunSpecifiedBenchmarks(&stopwatch);
}

void print_table(const std::vector<Result>& results, const std::filesystem::path& folder) {
    auto csv = fmt::output_file((folder / "bench.csv").string());
    csv.print("name,instructions,nanoseconds,allocations\n");
    fmt::print("{:<28}{:>14}{:>14}{:>13}{:>12}\n", "name", "instructions", "nanoseconds",
               "allocations", "target");
    for (const Result& result : results) {
        const RowSettings& row = result.row;
        const auto base = std::find_if(results.begin(), results.end(), [&](const Result& other) {
            return other.row.name == row.relative_to;
        });
        double target = row.relative_to.empty() ? row.target : 0;
        if (base != results.end()) target = row.target * base->instructions;
        const std::string verdict =
            fmt::format("{:>12.0f}  {}", target, result.instructions <= target ? "met" : "missed");
        fmt::print("{:<28}{:>14.0f}{:>14.1f}{:>13}{}\n", row.name, result.instructions,
                   result.nanoseconds, result.allocations, target > 0 ? verdict : "");
        csv.print("{},{:.0f},{:.1f},{}\n", row.name, result.instructions, result.nanoseconds,
                  result.allocations);
    }
}

int run(int count, char** arguments) {
    CLI::App app{"Measures panbar against its targets, and writes bench.csv."};
    std::string only;
    std::string folder = ".";
    bool counting = false;
    app.add_option("only", only, "Run only the rows and reports whose names start with this");
    app.add_option("--folder", folder, "Where files are written")->check(CLI::ExistingDirectory);
    app.add_flag("--counting", counting)->group("");
    CLI11_PARSE(app, count, arguments);

    std::vector<Result>& results = registry().results;
    std::erase_if(results,
                  [&](const Result& result) { return !result.row.name.starts_with(only); });
    std::sort(results.begin(), results.end(),
              [](const Result& a, const Result& b) { return a.row.name < b.row.name; });
    if (counting) {
        run_under_valgrind(results);
        return 0;
    }
    if (!results.empty()) {
        count_instructions(results, arguments[0], only, folder);
        time_and_count_allocations(results);
        print_table(results, folder);
    }
    for (const auto& [name, print] : registry().reports) {
        if (!name.starts_with(only)) continue;
        fmt::print("\n{}\n", name);
        print(folder);
    }
    return 0;
}

}  // namespace

Row::Row(const RowSettings& settings) { registry().results.push_back({settings}); }

Report::Report(std::string_view name, void (*print)(std::string_view folder)) {
    registry().reports.emplace_back(name, print);
}

}  // namespace panbar::bench

int main(int count, char** arguments) {
    try {
        return panbar::bench::run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "panbar-bench: %s\n", error.what());
        return 1;
    }
}
