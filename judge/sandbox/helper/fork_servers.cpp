#include "sandbox/helper/fork_servers.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/wire.hpp"
#include "sandbox/helper/execute.hpp"
#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/mounts.hpp"

namespace arbitro::sandbox {
namespace {

bool has_event(int descriptor, int milliseconds = 0) {
  pollfd event{descriptor, POLLIN};
  return poll(&event, 1, milliseconds) > 0;
}

/// Gives the files the numbers from 0 upwards, and lets them survive execve().
void renumber(std::vector<int> files) {
  // They are first moved out of the way, since one may have the number that another is to get.
  const int count = static_cast<int>(files.size());
  for (int& file : files) file = checked(fcntl(file, F_DUPFD_CLOEXEC, count), "copy a descriptor");
  for (int number = 0; number < count; ++number)
    checked(dup2(files[number], number), "copy a descriptor");
}

std::vector<std::string> environment_with_hook(const Job& job) {
  const std::string name = "PYTHONPATH=";
  std::vector<std::string> environment = environment_of(job, work_mount_point);
  for (std::string& variable : environment) {
    if (!variable.starts_with(name)) continue;
    // An empty entry would stand for the current folder.
    const char* separator = variable == name ? "" : ":";
    variable.insert(name.size(), path_of_descriptor(fork_server_socket_number + 1) + separator);
  }
  return environment;
}

[[noreturn]] void execute_server(const Job& job, const std::vector<int>& files) {
  try {
    renumber(files);
    checked(chdir(work_mount_point), "enter the work folder");
    keep_namespace_capabilities();
    // The kernel leaves room for the stack by the limit at execve(). This is above any run's limit.
    set_limit(RLIMIT_STACK, 2048 * gibibyte, true);
    unblock_signals();
    std::vector<std::string> command = job.command;
    std::vector<std::string> environment = environment_with_hook(job);
    execve(command[0].c_str(), pointers_to(command).data(), pointers_to(environment).data());
  } catch (const std::exception&) {
    _exit(1);
  }
  _exit(1);
}

/// Jobs with the same key would start the same interpreter in the same way.
std::string key_of(const Job& job) {
  struct stat interpreter{};
  stat(job.command[0].c_str(), &interpreter);
  return wire::encode(job.command, job.environment, job.view, job.piped, interpreter.st_ino,
                      interpreter.st_ctim);
}

}  // namespace

ForkServer::ForkServer(const Job& job, const ForkServerFiles& files) {
  constexpr int patience_in_milliseconds = 60'000;
  auto [ours, theirs] = Channel::make_pair();
  // Python notes at start-up whether each stream can seek, so these are of the kinds that runs get.
  const Descriptor input = job.piped ? make_pipe().reader : memory_file();
  const Pipe printed = make_pipe();
  process_ = checked(fork(), "start a fork server");
  if (process_ == 0) {
    execute_server(job, {input.get(), printed.writer.get(), printed.writer.get(),
                         theirs.descriptor(), files.hook_folder.get(), files.library.get()});
  }
  channel_ = std::move(ours);
  theirs = {};
  // An interpreter that prints while it starts must do so in every run, so it cannot be a server.
  has_started_ = has_event(channel_.descriptor(), patience_in_milliseconds) &&
                 channel_.receive().tag == Tag::ready && !has_event(printed.reader.get());
  if (!has_started_) kill(process_, SIGKILL);
}

ForkServer::~ForkServer() {
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

bool ForkServer::has_died() const { return has_started_ && has_event(channel_.descriptor()); }

void ForkServer::fork_into(pid_t init, const Channel& run) const {
  const Descriptor processes = open_file("/proc/" + std::to_string(init) + "/ns/pid", O_RDONLY);
  channel_.send(Tag::go, {}, {processes.get(), run.descriptor()});
  channel_.expect(Tag::ready);
}

const ForkServer* ForkServers::server_for(const Job& job, const ForkServerFiles& files) {
  constexpr std::size_t max_entries = 6;
  // A server takes about as long to start as this many interpreters.
  constexpr int repeats_to_wait_for = 3;
  const std::string key = key_of(job);
  if (const auto known = std::ranges::find(recent_, key, &Entry::key); known != recent_.end()) {
    recent_.splice(recent_.begin(), recent_, known);
  } else {
    recent_.push_front({key});
    if (recent_.size() > max_entries) recent_.pop_back();
  }
  Entry& entry = recent_.front();
  if (entry.server && entry.server->has_died()) entry.server.reset();
  if (!entry.server) {
    if (job.waits_for_repeats && ++entry.requests <= repeats_to_wait_for) return nullptr;
    entry.server = std::make_unique<ForkServer>(job, files);
  }
  return entry.server->has_started() ? entry.server.get() : nullptr;
}

}  // namespace arbitro::sandbox
