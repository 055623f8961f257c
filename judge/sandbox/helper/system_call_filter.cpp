#include "sandbox/helper/system_call_filter.hpp"

#include <linux/seccomp.h>
#include <malloc.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <string_view>

#include <seccomp.h>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"
#include "sandbox/helper/process_setup.hpp"

namespace arbitro::sandbox {
namespace {

constexpr std::string_view allowed_calls =
    // Memory.
    "brk mmap munmap mremap mprotect madvise mincore msync membarrier get_mempolicy "
    // Descriptors. The only sockets that can be created are connected pairs, so sent data cannot
    // leave the sandbox. sendmsg is left out, because a descriptor queued in a socket would keep a
    // deleted file alive without its size being counted.
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 sendfile splice copy_file_range fsync fdatasync "
    "ftruncate fadvise64 readahead flock poll ppoll select pselect6 epoll_create epoll_create1 "
    "epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 sendto recvfrom "
    "recvmsg shutdown "
    // Paths. The mount tree or Landlock restricts which files these calls can reach.
    "creat stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename "
    "renameat renameat2 link linkat symlink symlinkat mknod mknodat umask "
    // Processes and threads.
    "execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq "
    "arch_prctl sched_yield sched_getaffinity sched_getparam sched_getscheduler "
    "sched_get_priority_max sched_get_priority_min getpriority getcpu getrlimit setrlimit "
    "getrusage getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid "
    "getresuid getresgid getgroups capget uname sysinfo getrandom "
    // Signals. The pid namespace, Landlock or a second filter confines them to the sandbox.
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd signalfd4 kill tkill tgkill pause restart_syscall "
    // Time.
    "time times gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep alarm getitimer "
    "setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete "
    "timerfd_create timerfd_settime timerfd_gettime";

// Landlock does not restrict these calls, so they are allowed only where no file outside the work
// folder can be changed. Elsewhere they report success, since failing would make compilers abort.
constexpr std::string_view metadata_calls =
    "chmod fchmod fchmodat utime utimes futimesat utimensat";

// These calls fail with EOPNOTSUPP, as on a file system that lacks the feature, which libraries
// tolerate when they copy files. fallocate could fill the disk in one call.
constexpr std::string_view unsupported_calls =
    "fallocate getxattr lgetxattr fgetxattr setxattr lsetxattr fsetxattr listxattr llistxattr "
    "flistxattr removexattr lremovexattr fremovexattr";

// These calls report success but do nothing.
constexpr std::string_view ignored_calls =
    "chown fchown lchown fchownat sync syncfs "
    // To start a thread, Free Pascal must be able to set its priority, and .NET its processors.
    "sched_setscheduler sched_setaffinity";

// These calls fail with EPERM, which gives a clearer error message. Calls on none of the lists fail
// with ENOSYS, which makes libraries fall back to older calls. clone3 is left unlisted on purpose,
// because a filter cannot inspect its flags.
constexpr std::string_view refused_calls = "socket connect ptrace setsid setpgid unshare mount";

constexpr scmp_datum_t low_32_bits = 0xFFFFFFFF;

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) {
  return masked(argument, low_32_bits, value);
}

class Rules {
 public:
  explicit Rules(std::uint32_t default_action)
      : context_(seccomp_init(default_action), seccomp_release) {
    if (!context_) throw HostFault("cannot use seccomp on this kernel");
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
    // Compile the rules to a binary tree instead of a list. This speeds up installing the filter,
    // when the kernel evaluates it once for every existing system call.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
  }

  /// Adds a rule for each of the space-separated `names`, skipping calls that this architecture
  /// lacks.
  void add(std::uint32_t action, std::string_view names,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    while (!names.empty()) {
      const std::string name(names.substr(0, names.find(' ')));
      names.remove_prefix(std::min(name.size() + 1, names.size()));
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;
      check(seccomp_rule_add_array(context_.get(), action, number,
                                   static_cast<unsigned>(conditions.size()), conditions.begin()));
    }
  }

  void allow(std::string_view names, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, names, conditions);
  }

  std::string compile() const {
    const Descriptor file = memory_file();
    check(seccomp_export_bpf(context_.get(), file.get()));
    return read_start(file.get(), mebibyte);
  }

 private:
  static void check(int result) {
    if (result < 0) throw_system_fault("build the system call filter", -result);
  }

  std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

void allow_by_arguments(Rules& rules) {
  // Allow O_TRUNC only when opening for writing. Early Landlock versions would let it empty a file
  // that is opened read-only.
  for (const auto& [name, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    rules.allow(name, {masked(flags, O_TRUNC, 0)});
    rules.allow(name, {masked(flags, O_ACCMODE, O_WRONLY)});
    rules.allow(name, {masked(flags, O_ACCMODE, O_RDWR)});
  }
  // F_SETOWN and file leases are left out, because they can affect other processes.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW,
        F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ}) {
    rules.allow("fcntl", {equals(1, command)});
  }
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", {equals(1, request)});
  }
  for (const int option : {PR_SET_NAME, PR_GET_NAME}) rules.allow("prctl", {equals(0, option)});
  rules.allow("prlimit64", {equals(0, 0)});
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    rules.allow("socketpair", {equals(0, AF_UNIX), masked(1, 0xF, type)});
  }
}

constexpr scmp_datum_t namespace_flags = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                         CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

void add_forking(Rules& rules, std::uint32_t action) {
  rules.add(action, "clone", {masked(0, namespace_flags | CLONE_THREAD, 0)});
  rules.add(action, "fork vfork");
}

void allow_cloning(Rules& rules, bool may_fork) {
  rules.allow("clone", {masked(0, namespace_flags | CLONE_THREAD, CLONE_THREAD)});
  // Forbidden forks use TRACE, which fails with ENOSYS when there is no tracer. ERRNO would take
  // precedence over the NOTIFY action of watch_for_forks() and hide the attempt; TRACE does not.
  add_forking(rules, may_fork ? SCMP_ACT_ALLOW : SCMP_ACT_TRACE(0));
}

std::string compile_allow_list(const OptionalCalls& allowed) {
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  rules.allow(allowed_calls);
  if (allowed.truncate) rules.allow("truncate");
  rules.add(allowed.change_metadata ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(0), metadata_calls);
  rules.add(SCMP_ACT_ERRNO(0), ignored_calls);
  rules.add(SCMP_ACT_ERRNO(EPERM), refused_calls);
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported_calls);
  allow_by_arguments(rules);
  allow_cloning(rules, allowed.fork);
  return rules.compile();
}

std::string compile_fork_watch() {
  try {
    Rules rules(SCMP_ACT_ALLOW);
    add_forking(rules, SCMP_ACT_NOTIFY);
    return rules.compile();
  } catch (const HostFault&) {
    return "";  // libseccomp refuses the action on a kernel that is older than Linux 5.0.
  }
}

}  // namespace

void SystemCallFilter::prepare(const OptionalCalls& allowed) {
  selected_ = allowed;
  std::string& code = compiled_[allowed];
  if (!code.empty()) return;
  code = compile_allow_list(allowed);
  if (!allowed.fork) fork_watch_ = compile_fork_watch();
  // Release freed memory now. Otherwise every forked child would tidy the same free blocks, which
  // forces a copy of their pages.
  malloc_trim(0);
}

Descriptor SystemCallFilter::watch_for_forks() const {
  std::string code = fork_watch_;
  const sock_fprog program = filter_program(code);
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up new privileges");
  return Descriptor(static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
}

void allow_signals_to_self_only() {
  Rules rules(SCMP_ACT_ALLOW);
  rules.add(SCMP_ACT_ERRNO(EPERM), "kill tkill tgkill",
            {{0, SCMP_CMP_NE, static_cast<scmp_datum_t>(getpid()), 0}});
  install_filter(rules.compile());
}

}  // namespace arbitro::sandbox
