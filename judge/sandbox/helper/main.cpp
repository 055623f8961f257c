// arbitro-sandbox: runs programs for the judge, one at a time (see sandbox/run/protocol.hpp).
//
//   helper     set up once; measures the program, reads its output and enforces its limits
//    `- init   new for each run (pid 1 under namespaces); reaps children, kills leftovers
//        `- program
//    `- fork servers   Python interpreters that have started up (see fork_server/protocol.hpp)
//
// The helper and init each clean up and exit when their channel closes, so no process outlives the
// judge, even if the judge is killed.

#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "base/errors.hpp"
#include "base/wire.hpp"
#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/meter.hpp"
#include "sandbox/helper/program_handle.hpp"
#include "sandbox/helper/supervise.hpp"
#include "sandbox/run/channel.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {
namespace {

/// Detaches the helper from the judge's terminal, blocks and resets all signals, and closes the
/// inherited descriptors above the socket's.
void detach() {
  setsid();
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  for (const std::string& name : list_folder(open_file("/proc/self/fd", O_PATH).get())) {
    if (const int number = std::stoi(name); number > helper_socket_number) close(number);
  }
  checked(fcntl(helper_socket_number, F_SETFD, FD_CLOEXEC), "keep the judge's socket private");
  umask(022);
}

void run_job(const Channel& judge, Packet request, Confinement& confinement,
             const MeterFactory& make_meter, ForkServers& servers) {
  const auto job = wire::decode<Job>(request.body);
  request.descriptors.resize(4);
  const auto work = confinement.prepare(job);
  const ForkServer* server = nullptr;
  if (job.may_use_fork_server) {
    const ForkServerFiles files{std::move(request.descriptors[2]),
                                std::move(request.descriptors[3])};
    server = servers.server_for(job, files);
  }
  const auto meter = make_meter(job);
  Pipe errors = make_pipe();
  Pipe output;
  if (job.piped) {
    output.writer = std::move(request.descriptors[1]);
  } else {
    output = make_pipe();
  }
  ProgramHandle program(
      job, confinement, *meter,
      {{std::move(request.descriptors[0]), std::move(output.writer), std::move(errors.writer)},
       std::move(request.descriptors[2])},
      server);
  judge.send(Tag::ready, wire::encode(program.init()), {program.work_folder()});
  Descriptor fork_watch = program.await_ready();
  const Packet go = judge.receive();
  if (go.tag != Tag::go) return;

  const Outcome outcome = supervise({.job = job,
                                     .program = program,
                                     .meter = *meter,
                                     .fork_watch = fork_watch,
                                     .judge = judge.descriptor(),
                                     .peers = wire::decode<DialoguePeers>(go.body),
                                     .output_pipe = output.reader.get(),
                                     .output_file = request.descriptors[1].get(),
                                     .errors_pipe = errors.reader.get(),
                                     .private_file_system = work == nullptr});
  judge.send(Tag::outcome, wire::encode(outcome));
  judge.receive();
}

void serve(const Channel& judge) {
  detach();
  const auto setup = wire::decode<HelperSetup>(judge.expect(Tag::setup).body);
  const MeterFactory make_meter = meter_factory(setup);
  const auto confinement = make_confinement(setup);
  ForkServers servers;
  judge.send(Tag::ready);
  while (true) {
    Packet request = judge.receive();
    if (request.tag != Tag::job) return;
    run_job(judge, std::move(request), *confinement, make_meter, servers);
  }
}

}  // namespace
}  // namespace arbitro::sandbox

int main() {
  using namespace arbitro;
  using namespace arbitro::sandbox;
  struct stat status{};
  if (fstat(helper_socket_number, &status) < 0 || !S_ISSOCK(status.st_mode)) {
    std::fputs("arbitro-sandbox is started by arbitro, not by hand\n", stderr);
    return 2;
  }
  const Channel judge{Descriptor(helper_socket_number)};
  try {
    serve(judge);
    return 0;
  } catch (const std::exception& error) {
    judge.send_fault(error);
    return 3;
  }
}
