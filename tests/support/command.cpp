#include "support/command.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/text/text.hpp"

namespace arbitro::test {
namespace {

using Json = nlohmann::json;

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

std::string Finished::at(const std::string& pointer) const {
  const Json json = Json::parse(out);
  const Json::json_pointer place(pointer);
  return json.contains(place) ? text_of(json.at(place)) : "<absent>";
}

std::string Finished::column(const std::string& pointer, const std::string& key) const {
  std::vector<std::string> values;
  for (const Json& item : Json::parse(at(pointer))) values.push_back(text_of(item.at(key)));
  return join(values, " ");
}

std::ostream& operator<<(std::ostream& stream, const Finished& finished) {
  return stream << "status " << finished.status << "\n" << finished.out << finished.err;
}

Running::Running(const Launch& launch) : out_(memory_file()), err_(memory_file()) {
  const Descriptor input = memory_file();
  write_all(input.get(), launch.input, "write stdin");
  lseek(input.get(), 0, SEEK_SET);
  Descriptor screen;
  if (launch.on_terminal) {
    terminal_ = open_file("/dev/ptmx", O_RDWR | O_NOCTTY);
    checked(unlockpt(terminal_.get()), "open a terminal");
    screen = open_file(ptsname(terminal_.get()), O_RDWR | O_NOCTTY);
  }
  id_ = checked(fork(), "start a command");
  if (id_ != 0) return;
  dup2(input.get(), STDIN_FILENO);
  dup2(screen ? screen.get() : out_.get(), STDOUT_FILENO);
  dup2(screen ? screen.get() : err_.get(), STDERR_FILENO);
  for (const auto& [name, value] : launch.environment) setenv(name.c_str(), value.c_str(), 1);
  std::vector<std::string> words = launch.command;
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  if (chdir(launch.folder.c_str()) == 0) execvp(words.at(0).c_str(), arguments.data());
  _exit(127);
}

Running::~Running() {
  if (id_ < 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

std::string Running::err_so_far() const { return read_start(err_.get(), gibibyte); }

Finished Running::wait() {
  std::string buffer(4096, '\0');
  for (ssize_t count = 0; (count = read(terminal_.get(), buffer.data(), buffer.size())) > 0;) {
    write_all(out_.get(), buffer.substr(0, count), "copy the screen");
  }
  int status = 0;
  checked(waitpid(std::exchange(id_, -1), &status, 0), "wait for a command");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          read_start(out_.get(), gibibyte), err_so_far()};
}

bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 12'000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

std::vector<pid_t> processes_with(const std::string& text) {
  std::vector<pid_t> found;
  for (const std::string& name : list_folder(open_file("/proc", O_PATH).get())) {
    if (is_digit(name[0]) && contains(try_read("/proc/" + name + "/cmdline").value_or(""), text)) {
      found.push_back(std::stoi(name));
    }
  }
  return found;
}

pid_t parent_of(pid_t process) {
  const std::string status = try_read("/proc/" + std::to_string(process) + "/status").value();
  return std::stoi(status.substr(status.find("PPid:") + 5));
}

}  // namespace arbitro::test
