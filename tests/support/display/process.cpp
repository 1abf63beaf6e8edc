#include "support/display/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace panbar::test {
namespace {

constexpr int not_found = 127;

bool send_to_file(int stream, const char* name) {
    const int file = open(name, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return file >= 0 && dup2(file, stream) >= 0;
}

}  // namespace

bool eventually(const std::function<bool()>& done) {
    using namespace std::chrono_literals;
    const auto limit = std::chrono::steady_clock::now() + 90s;
    for (auto pause = 1ms; !done(); pause = std::min(pause + 1ms, 16ms)) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(pause);
    }
    return true;
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "panbar-XXXXXX";
    if (!mkdtemp(name.data())) throw std::runtime_error{"cannot make " + name};
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Process::Process(std::vector<std::string> command) : name_{command.at(0)} {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) throw std::runtime_error{"cannot start " + name_};
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (chdir(folder().c_str()) == 0 && send_to_file(STDOUT_FILENO, "output") &&
        send_to_file(STDERR_FILENO, "errors"))
        execvp(arguments[0], arguments.data());
    _exit(not_found);
}

Process::~Process() {
    if (!running()) return;
    kill(id_, SIGTERM);
    if (eventually([this] { return !running(); })) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return !status_;
}

int Process::wait() {
    if (!eventually([this] { return !running(); }) || !status_)
        throw std::runtime_error{name_ + " does not end"};
    if (*status_ == not_found) throw std::runtime_error{"cannot run " + name_ + "; install it"};
    return *status_;
}

std::string Process::output() const { return contents_of(folder() / "output"); }
std::string Process::errors() const { return contents_of(folder() / "errors"); }

std::string output_of(std::vector<std::string> command) {
    const std::string name = command.at(0);
    Process process{std::move(command)};
    if (process.wait() != 0) throw std::runtime_error{name + " failed: " + process.errors()};
    return process.output();
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream{file, std::ios::binary}.rdbuf();
    return std::move(text).str();
}

}  // namespace panbar::test
