// Decides which runs may come from a fork server. fork_server/protocol.hpp explains what that is.
#pragma once

#include <optional>

#include "base/os/files.hpp"
#include "sandbox/fork_server/protocol.hpp"
#include "sandbox/run.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::sandbox {

/// Returns whether a fork server can run the request with the same meaning and the same guarantees.
bool suits_fork_server(const RunRequest& request, const Tier& tier);

/// Opens the files of the installation that has the program `helper`. Returns nullopt, with a
/// warning, if they are missing.
std::optional<ForkServerFiles> open_fork_server_files(const Path& helper);

}  // namespace arbitro::sandbox
