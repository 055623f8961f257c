#include "sandbox/helper/execute.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/errors.hpp"

namespace arbitro::sandbox {
namespace {

/// Even root may be unable to raise a hard limit, so that is the most that can be had.
void set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  limit.rlim_cur = limit.rlim_max = std::min(wanted, limit.rlim_max);
  checked(setrlimit(resource, &limit), "set a resource limit");
}

void set_limits(const Job& job) {
  // Endless recursion must pass the memory limit before it passes this one. It is finite because
  // new threads take it as their own size, but get a small stack when it is unlimited.
  set_limit(RLIMIT_STACK, job.limits.memory + job.input_bytes + 16 * mebibyte);
  set_limit(RLIMIT_FSIZE, job.limits.output + 1);
  set_limit(RLIMIT_NOFILE, 1024);
  set_limit(RLIMIT_CORE, 1);  // Unlike 0, this also stops dumps that are piped to a handler.
  // In case the helper is ever held up.
  set_limit(RLIMIT_CPU, 2 * std::chrono::ceil<std::chrono::seconds>(job.limits.cpu).count() + 5);
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA}) set_limit(resource, RLIM_INFINITY);
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

void execute(const Job& job, const Confinement& confinement, const std::string& work,
             const ProgramFiles& files, const Channel& helper) {
  checked(setsid(), "start a session");
  for (int number = 0; number < 3; ++number) {
    checked(dup2(files.standard_streams[number].get(), number), "set up a standard stream");
    fchmod(number, 0666);  // So that /dev/stdout and its like can be opened by another user.
  }
  std::vector<std::string> command = job.command;
  std::vector<std::string> environment = job.environment;
  environment.insert(environment.end(), {"HOME=" + work, "TMPDIR=" + work});
  const std::vector<char*> arguments = pointers_to(command);
  const std::vector<char*> variables = pointers_to(environment);
  if (const Descriptor forks = job.may_fork ? Descriptor() : confinement.watch_for_forks())
    helper.send(Tag::fork_watch, {}, {forks.get()});
  confinement.lock_down(job);
  set_limits(job);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);

  helper.send(Tag::ready);
  if (helper.receive().tag != Tag::go || command.empty()) _exit(0);
  if (!job.subfolder.empty()) checked(chdir(job.subfolder.c_str()), "enter the work folder");
  if (files.image) {
    syscall(SYS_execveat, files.image.get(), "", arguments.data(), variables.data(), AT_EMPTY_PATH);
    throw_system_fault("execute " + command[0]);
  }
  // A child that the judge is just starting may still hold the file open for writing.
  for (int tries = 0; tries < 1000; ++tries) {
    execve(arguments[0], arguments.data(), variables.data());
    if (errno != ETXTBSY) break;
    usleep(1000);
  }
  throw_system_fault("execute " + command[0]);
}

}  // namespace arbitro::sandbox
