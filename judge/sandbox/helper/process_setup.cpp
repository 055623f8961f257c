#include "sandbox/helper/process_setup.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/errors.hpp"
#include "sandbox/helper/identity.hpp"

namespace arbitro::sandbox {

void take_standard_streams(std::span<const Descriptor> streams) {
  checked(setsid(), "start a session");
  for (int number = 0; number < 3; ++number) {
    checked(dup2(streams[number].get(), number), "set up a standard stream");
    // Let the program open /dev/stdin, /dev/stdout and /dev/stderr even if it runs as another user.
    fchmod(number, 0666);
  }
}

void restrict_self(const Restrictions& restrictions) {
  if (restrictions.as_nobody) become_nobody();
  drop_privileges();
  // Changing user closes /proc/self/fd, and so /dev/stdin, to a process until it executes a file.
  checked(prctl(PR_SET_DUMPABLE, 1), "let the program read its own /proc");
  install_filter(restrictions.system_call_filter);
}

sock_fprog filter_program(std::string& code) {
  return {static_cast<unsigned short>(code.size() / sizeof(sock_filter)),
          reinterpret_cast<sock_filter*>(code.data())};
}

void install_filter(std::string code) {
  const sock_fprog program = filter_program(code);
  checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "install the system call filter");
}

void set_limit(int resource, std::uint64_t wanted, bool may_be_raised) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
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

void unblock_signals() {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

}  // namespace arbitro::sandbox
