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

/// Sets the soft limit to `wanted`, capped at the current hard limit, which even root may be unable
/// to raise. Unless `may_be_raised` is set, lowers the hard limit to match.
void set_limit(int resource, rlim_t wanted, bool may_be_raised = false) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  if (!may_be_raised) limit.rlim_max = limit.rlim_cur;
  checked(setrlimit(resource, &limit), "set a resource limit");
}

void set_limits(const Job& job) {
  // The stack limit is above the memory limit, so that endless recursion exceeds the memory limit
  // first. It is not unlimited, because new threads use it as their stack size, and get only a
  // small stack when it is unlimited. A program may raise it, since the stack counts as memory.
  set_limit(RLIMIT_STACK, job.limits.memory + job.input_bytes + 16 * mebibyte, true);
  set_limit(RLIMIT_FSIZE, job.limits.output + 1);
  set_limit(RLIMIT_NOFILE, 1024);
  // A limit of 1, unlike 0, also disables core dumps that are piped to a handler.
  set_limit(RLIMIT_CORE, 1);
  // The helper enforces the CPU limit. This looser limit is a fallback in case the helper stalls.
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
    // Let the program open /dev/stdin, /dev/stdout and /dev/stderr even if it runs as another user.
    fchmod(number, 0666);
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
  // Retry on ETXTBSY: a child that the judge has just forked may still have an inherited descriptor
  // that holds the executable open for writing.
  for (int tries = 0; tries < 1000; ++tries) {
    execve(arguments[0], arguments.data(), variables.data());
    if (errno != ETXTBSY) break;
    usleep(1000);
  }
  throw_system_fault("execute " + command[0]);
}

}  // namespace arbitro::sandbox
