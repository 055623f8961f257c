#include "sandbox/helper/init.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <exception>

#include "base/errors.hpp"
#include "base/wire.hpp"
#include "sandbox/fork_server/protocol.hpp"
#include "sandbox/helper/process_tree.hpp"

namespace arbitro::sandbox {
namespace {

/// Reaps children until `program` exits, and returns its wait status. If the helper hangs up first,
/// returns the status of a process killed by SIGKILL.
int await(pid_t program, const Channel& helper) {
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const Descriptor signals(checked(signalfd(-1, &child_ended, 0), "watch for signals"));
  std::array<pollfd, 2> events{{{signals.get(), POLLIN}, {helper.descriptor(), POLLRDHUP}}};
  while (TEMP_FAILURE_RETRY(poll(events.data(), events.size(), -1)) > 0 && events[1].revents == 0) {
    signalfd_siginfo ignored{};
    checked(read(signals.get(), &ignored, sizeof ignored), "read a signal");
    int status = 0;
    for (pid_t child = 0; (child = waitpid(-1, &status, WNOHANG | __WALL)) > 0;) {
      if (child == program) return status;
    }
  }
  return SIGKILL;
}

void kill_and_reap_all(pid_t program) {
  while (waitpid(-1, nullptr, WNOHANG | __WALL) >= 0) {
    if (getpid() == 1) {
      kill(-1, SIGKILL);
    } else {
      // Killing the process group is enough when the system call filter stops processes from
      // leaving it. Without isolation there is no filter, so kill every descendant too.
      kill(-program, SIGKILL);
      for (const Process& process : process_tree(getpid())) {
        if (process.id != getpid()) kill(process.id, SIGKILL);
      }
    }
    waitpid(-1, nullptr, __WALL);
  }
}

ReapedUsage reaped_usage() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto duration = [](timeval time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
  };
  return {duration(usage.ru_utime) + duration(usage.ru_stime), usage.ru_maxrss * kibibyte};
}

}  // namespace

void run_init(const Job& job, const Confinement& confinement, const Meter& meter,
              std::optional<ProgramFiles> files, const Channel& helper) {
  // The program's process is forked inside this try block, so the same handler reports its errors.
  try {
    checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    const std::string work = confinement.make_work_folder(job);
    checked(chdir(work.c_str()), "enter the work folder");
    helper.send(Tag::ready, {}, {open_file(".", O_RDONLY).get()});
    const pid_t program =
        files ? checked(meter.fork_program(), "start the program's process") : forked_program_id;
    if (program == 0) execute(job, confinement, work, *files, helper);
    files.reset();
    // Keep the program's /proc folder open. The Landlock rule for that folder stops working if the
    // kernel evicts the folder from its cache.
    const Descriptor pinned = try_open("/proc/" + std::to_string(program), O_PATH);

    Termination termination{await(program, helper), std::chrono::steady_clock::now()};
    kill_and_reap_all(program);
    termination.reaped = reaped_usage();
    helper.send(Tag::outcome, wire::encode(termination));
  } catch (const std::exception& error) {
    helper.send_fault(error);
  }
  _exit(0);
}

}  // namespace arbitro::sandbox
