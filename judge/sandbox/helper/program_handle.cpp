#include "sandbox/helper/program_handle.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/errors.hpp"
#include "base/wire.hpp"

namespace arbitro::sandbox {

ProgramHandle::ProgramHandle(const Job& job, const Confinement& confinement, const Meter& meter,
                             ProgramFiles files) {
  auto [outside, inside] = Channel::make_pair();
  init_ = static_cast<pid_t>(checked(
      syscall(SYS_clone, confinement.clone_flags() | SIGCHLD, nullptr, nullptr, nullptr, nullptr),
      "start the sandbox's first process"));
  if (init_ == 0) {
    outside = {};
    close(helper_socket_number);
    run_init(job, confinement, meter, std::move(files), inside);
  }
  channel_ = std::move(outside);
  inside = {};
  files = {};
  try {
    work_folder_ = std::move(channel_.expect(Tag::ready).descriptors.at(0));
  } catch (...) {
    stop_and_reap();
    throw;
  }
}

Descriptor ProgramHandle::await_ready() const {
  Packet first = channel_.receive();
  if (first.tag == Tag::ready) return {};
  channel_.expect(Tag::ready);  // This throws if the process has ended instead.
  return std::move(first.descriptors.at(0));
}

Termination ProgramHandle::termination() const {
  return wire::decode<Termination>(channel_.expect(Tag::outcome).body);
}

void ProgramHandle::stop_and_reap() const {
  stop();
  waitpid(init_, nullptr, 0);
}

}  // namespace arbitro::sandbox
