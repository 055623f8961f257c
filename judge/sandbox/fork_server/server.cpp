// The native half of a fork server, which Python loads as a library. See protocol.hpp.

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/wire.hpp"
#include "sandbox/fork_server/protocol.hpp"
#include "sandbox/helper/mounts.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {
namespace {

/// Forks a process that the init of the current pid namespace for children adopts. Returns true in
/// that process, and false in the server.
[[gnu::noinline]] bool fork_orphan() {
  // vfork() saves copying the interpreter's page tables for a process that only forks and exits.
  // NOLINTBEGIN(*vfork,*Vfork,bugprone-unsafe-functions)
  const pid_t parent = vfork();
  if (parent == 0) {
    const pid_t program = fork();
    if (program == 0) return true;
    _exit(program == forked_program_id ? 0 : 1);
  }
  // NOLINTEND(*vfork,*Vfork,bugprone-unsafe-functions)
  int status = 0;
  checked(waitpid(checked(parent, "start the program's process"), &status, 0), "wait for a fork");
  if (status != 0) throw HelperDied("the fork server could not start the program's process");
  return false;
}

/// The C library takes the size of threads' stacks from the stack limit, but only at start-up.
void size_thread_stacks() {
  rlimit limit{};
  checked(getrlimit(RLIMIT_STACK, &limit), "read a resource limit");
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, limit.rlim_cur);
  const int error = pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
  if (error != 0) throw_system_fault("set the size of threads' stacks", error);
}

void confine(const Packet& message) {
  const auto run = wire::decode<ForkedRun>(message.body);
  const std::span<const Descriptor> descriptors = message.descriptors;
  for (const Descriptor& membership : descriptors.subspan(4))
    write_all(membership.get(), "0", "join the run's cgroup");
  checked(setns(descriptors[3].get(), CLONE_NEWNS), "enter the run's mounts");
  checked(chdir(work_mount_point), "enter the work folder");
  take_standard_streams(descriptors);
  restrict_self(run.restrictions);
  set_limits({.limits = run.limits, .input_bytes = run.input_bytes});
  size_thread_stacks();
}

/// Returns once the calling process is confined and has been told to go. Exits if either fails.
void become_program(const Channel& helper) {
  try {
    confine(helper.expect(Tag::job));
    helper.send(Tag::ready);
    if (helper.receive().tag == Tag::go) return;
  } catch (const std::exception& error) {
    helper.send_fault(error);
  }
  _exit(0);
}

/// Serves the helper. Returns only in a forked process, with the channel of its run.
Channel serve_forks() {
  const Channel helper{Descriptor(fork_server_socket_number)};
  try {
    helper.send(Tag::ready);
    for (Packet request = helper.receive(); request.tag == Tag::go; request = helper.receive()) {
      checked(setns(request.descriptors.at(0).get(), CLONE_NEWPID), "enter the run's processes");
      if (fork_orphan()) return Channel(std::move(request.descriptors.at(1)));
      request = {};
      helper.send(Tag::ready);
    }
  } catch (const std::exception& error) {
    helper.send_fault(error);
  }
  _exit(0);
}

}  // namespace
}  // namespace arbitro::sandbox

/// Returns once for each run, in a new process that is confined and holds only its standard
/// streams. It never returns in the server itself.
extern "C" [[gnu::visibility("default")]] void arbitro_fork_for_each_run() noexcept {
  arbitro::sandbox::become_program(arbitro::sandbox::serve_forks());
}
