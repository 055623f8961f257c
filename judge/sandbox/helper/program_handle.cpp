#include "sandbox/helper/program_handle.hpp"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/errors.hpp"
#include "base/wire.hpp"
#include "sandbox/fork_server/protocol.hpp"

namespace arbitro::sandbox {
namespace {

/// Queues the message that a process from a fork server reads first. See fork_server/protocol.hpp.
void send_forked_run(const Channel& program, const Job& job, const Confinement& confinement,
                     const Meter& meter, const ProgramFiles& files, pid_t init) {
  const Descriptor mounts = open_file("/proc/" + std::to_string(init) + "/ns/mnt", O_RDONLY);
  const std::vector<Descriptor> membership = meter.open_membership();
  std::vector<int> descriptors;
  descriptors.reserve(max_packet_descriptors);
  for (const Descriptor& stream : files.standard_streams) descriptors.push_back(stream.get());
  descriptors.push_back(mounts.get());
  for (const Descriptor& file : membership) descriptors.push_back(file.get());
  const ForkedRun run{job.limits, job.input_bytes, confinement.restrictions().value()};
  program.send(Tag::job, wire::encode(run), descriptors);
}

}  // namespace

ProgramHandle::ProgramHandle(const Job& job, const Confinement& confinement, const Meter& meter,
                             ProgramFiles files, const ForkServer* server) {
  auto [outside, inside] = Channel::make_pair();
  init_ = static_cast<pid_t>(checked(
      syscall(SYS_clone, confinement.clone_flags() | SIGCHLD, nullptr, nullptr, nullptr, nullptr),
      "start the sandbox's first process"));
  if (init_ == 0) {
    outside = {};
    close(helper_socket_number);
    std::optional<ProgramFiles> own(std::exchange(files, {}));
    if (server != nullptr) own.reset();
    run_init(job, confinement, meter, std::move(own), inside);
  }
  channel_ = std::move(outside);
  const auto await_init = [&] {
    work_folder_ = std::move(channel_.expect(Tag::ready).descriptors.at(0));
  };
  try {
    if (server == nullptr) {
      inside = {};
      files = {};
      await_init();
    } else {
      await_init();
      send_forked_run(channel_, job, confinement, meter, files, init_);
      files = {};
      server->fork_into(init_, inside);
    }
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
