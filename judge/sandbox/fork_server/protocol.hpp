// Starting Python takes longer than most small tests do, so a helper keeps "fork servers". Each is
// the job's own command, started with python_hook/sitecustomize.py in its path. That hook stops the
// interpreter at the end of its start-up, before it opens the script, and calls server.cpp. For
// each run, the server forks a process into the run's namespaces. That process confines itself, and
// then returns through the hook, so that the interpreter goes on to run the script in the usual
// way.
//
//   helper                                server              the program's process
//   job (a ForkedRun)  ------------------------------------>  (queued on the run's channel)
//   go (pid namespace, run's channel) --> forks
//                                     <-- ready               confines itself
//                      <------------------------------------  ready
//   go                 ------------------------------------>  returns to Python
//
// The server is never sent anything of a run but those two descriptors, which it closes unread. So
// its memory, of which every program gets a copy, holds nothing of any other run.
#pragma once

#include <sys/types.h>

#include "sandbox/helper/process_setup.hpp"

namespace arbitro::sandbox {

/// What a helper needs to start a fork server.
struct ForkServerFiles {
  Descriptor hook_folder;
  Descriptor library;
};

/// The descriptor number at which a server inherits its socket to the helper. The two
/// ForkServerFiles follow it. The hook knows those numbers too.
constexpr int fork_server_socket_number = 3;

/// The program's id in its new pid namespace. Init is 1. The server's child is 2, which forks the
/// program and exits, so that init adopts it.
constexpr pid_t forked_program_id = 3;

/// Tells a forked process how to confine itself. The message also carries the descriptors of the
/// three standard streams, of the mount namespace, and from Meter::open_membership().
struct ForkedRun {
  RunLimits limits;
  Bytes input_bytes = 0;
  Restrictions restrictions;

  static auto fields(auto& self) {
    return std::tie(self.limits, self.input_bytes, self.restrictions);
  }
};

}  // namespace arbitro::sandbox
