#include "sandbox/run/fork_server_use.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "sandbox/run/sealed_files.hpp"

namespace arbitro::sandbox {
namespace {

/// A server is privileged until the hook stops it, so no option may be allowed that could skip the
/// hook or run other code first. A submission with arguments would need a server for each test.
bool has_known_options(const RunRequest& request) {
  const std::vector<std::string>& words = request.command;
  if (words.size() < 4 || words[1] != "-B" || words[2] != "-s") return false;
  const bool is_script = !words[3].starts_with('-');
  return request.trusted ? is_script || words[3] == "-c" : is_script && words.size() == 4;
}

bool sets_variable(const RunRequest& request, std::string_view start) {
  return std::ranges::any_of(request.environment,
                             [&](const std::string& one) { return one.starts_with(start); });
}

}  // namespace

bool suits_fork_server(const RunRequest& request, const Tier& tier) {
  // Only a pid namespace lets init adopt the process. Polling would charge it the server's memory.
  const bool is_offered =
      tier.isolation == Isolation::namespaces && tier.accounting != Accounting::polling;
  // A hash seed that was chosen at random would be the same for all of a server's runs.
  return is_offered && request.is_cpython && request.subfolder.empty() &&
         has_known_options(request) && sets_variable(request, "PYTHONHASHSEED=0") &&
         sets_variable(request, "PYTHONPATH=");
}

std::optional<ForkServerFiles> open_fork_server_files(const Path& helper) {
  const Path prefix = helper.parent_path().parent_path();
  Descriptor folder = try_open(prefix / "share/arbitro/python_hook", O_PATH);
  const Descriptor library = try_open(prefix / "lib/arbitro/fork-server.so", O_RDONLY);
  if (!library || !folder || !try_open("sitecustomize.py", O_RDONLY, folder.get())) {
    log_warning("the installation in " + prefix.string() +
                " lacks the fork server's files, so Python starts anew for every run");
    return std::nullopt;
  }
  return ForkServerFiles{std::move(folder), sealed_copy(library.get())};
}

}  // namespace arbitro::sandbox
