#include "sandbox/host/parent_cgroups.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <thread>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/os/work_folder.hpp"
#include "base/text/text.hpp"
#include "sandbox/host/host_process.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {
namespace {

constexpr std::string_view leaf_name = "arbitro-judge";

bool lists(std::string_view names, char separator, std::string_view name) {
  const std::vector<std::string> listed = split(trim(names), separator);
  return std::ranges::find(listed, name) != listed.end();
}

/// Returns this process's cgroup path in the v1 hierarchy that has `controller`, or in the v2
/// hierarchy if `controller` is empty.
std::optional<std::string> own_cgroup_path(std::string_view controller) {
  for (const std::string& line : split(try_read("/proc/self/cgroup").value_or(""), '\n')) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t second = line.find(':', first);
    const std::string controllers = line.substr(first, second - first);
    if (controller.empty() ? controllers.empty() : lists(controllers, ',', controller)) {
      return line.substr(second + 1);
    }
  }
  return std::nullopt;
}

Path own_cgroup(std::string_view controller) {
  const auto place = own_cgroup_path(controller);
  for (const std::string& line : split(try_read("/proc/self/mountinfo").value_or(""), '\n')) {
    const std::vector<std::string> mount = split(line, ' ');
    const std::vector<std::string> source = split(line.substr(line.find(" - ") + 3), ' ');
    const bool matches = controller.empty()
                             ? source.at(0) == "cgroup2"
                             : source.at(0) == "cgroup" && lists(source.back(), ',', controller);
    // In a container, the mount may cover only a subtree of the hierarchy. Field 3 is its root.
    if (!matches || !place || !is_within(*place, mount.at(3))) continue;
    const Path inner = Path(*place).lexically_relative(mount[3]);
    return inner == "." ? Path(mount.at(4)) : mount.at(4) / inner;
  }
  throw HostFault(controller.empty()
                      ? "no cgroup v2 file system is mounted"
                      : fmt::format("the v1 {} controller is not mounted", controller));
}

std::vector<std::string> missing_controllers(const Path& list) {
  const std::string listed = try_read(list).value_or("");
  std::vector<std::string> missing;
  for (const char* controller : {"memory", "pids"}) {
    if (!lists(listed, ' ', controller)) missing.emplace_back(controller);
  }
  return missing;
}

void require_writable(const Path& cgroup) {
  if (access(cgroup.c_str(), W_OK) < 0) throw_system_fault("write to " + cgroup.string());
}

bool is_ours_alone(const Path& cgroup) {
  return access(cgroup.c_str(), W_OK) == 0 &&
         trim(try_read(cgroup / "cgroup.procs").value_or("")) == std::to_string(getpid());
}

/// Sends a request through busctl to the system's systemd, or to the user's if `of_user` is set.
/// Returns busctl's output, or nullopt if the request fails.
std::optional<std::string> ask_systemd(bool of_user, std::string_view verb, std::string_view object,
                                       std::string_view request) {
  const std::vector<Path> busctl = find_programs("busctl");
  if (busctl.empty() || !runs_systemd()) return std::nullopt;
  const std::string bus = of_user ? "--address=unix:path=" + user_bus().string() : "--system";
  std::vector<std::string> command =
      split(fmt::format("{} --timeout=5 {} org.freedesktop.systemd1 /org/freedesktop/systemd1{} {}",
                        bus, verb, object, request),
            ' ');
  command.insert(command.begin(), busctl.front());
  return run_host_command(command);
}

/// Returns whether this process's cgroup is a systemd unit without delegation. Such a cgroup may be
/// writable, but systemd disables its controllers whenever it reloads.
bool is_undelegated_unit(const Path& own) {
  if (own.extension() != ".scope" && own.extension() != ".service") return false;
  const auto delegated =
      ask_systemd(contains(own.string(), "/user@"), "get-property", "/unit/self",
                  fmt::format("org.freedesktop.systemd1.{} Delegate",
                              own.extension() == ".scope" ? "Scope" : "Service"));
  return delegated && delegated->starts_with("b false");
}

/// Asks systemd to move this process into a new delegated scope, which is removed when the process
/// exits.
void ask_systemd_for_scope() {
  const std::string scope = fmt::format("arbitro-{}.scope", getpid());
  const std::string request = fmt::format(
      "org.freedesktop.systemd1.Manager StartTransientUnit ssa(sv)a(sa(sv)) {} fail 4 "
      "PIDs au 1 {} Delegate b true CollectMode s inactive-or-failed Description s Arbitro 0",
      scope, getpid());
  if (!ask_systemd(geteuid() != 0, "call", "", request)) return;
  for (int tries = 0; tries < 2500 && own_cgroup("").filename() != scope; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace

ParentCgroups::ParentCgroups(Accounting accounting) {
  if (accounting == Accounting::cgroup_v2) parents_.push_back(claim_v2());
  if (accounting == Accounting::cgroup_v1) {
    for (const char* controller : {"memory", "cpuacct", "pids"}) {
      parents_.push_back(own_cgroup(controller));
      require_writable(parents_.back());
    }
  }
  for (const std::string& parent : parents_) sweep_abandoned_runs(parent);
}

Path ParentCgroups::claim_v2() {
  if (own_cgroup_path("memory"))
    throw HostFault("the host gives its memory controller to cgroup v1");
  Path own = own_cgroup("");
  // If this process is already in the leaf, an earlier Sandbox in this process or in a parent
  // process has set up the cgroup above the leaf.
  if (own.filename() == leaf_name) own = own.parent_path();
  if (missing_controllers(own / "cgroup.subtree_control").empty() &&
      access(own.c_str(), W_OK) == 0) {
    return own;
  }
  if (!is_ours_alone(own) || !missing_controllers(own / "cgroup.controllers").empty() ||
      is_undelegated_unit(own)) {
    ask_systemd_for_scope();
    own = own_cgroup("");
  }
  require_writable(own);
  if (const auto missing = missing_controllers(own / "cgroup.controllers"); !missing.empty()) {
    throw HostFault(fmt::format("{} is not delegated to {}", join(missing, " and "), own.string()));
  }
  if (!is_ours_alone(own)) throw HostFault("other processes share the cgroup " + own.string());
  move_into_leaf(own);
  return own;
}

void ParentCgroups::move_into_leaf(const Path& own) {
  leaf_ = own / leaf_name;
  const std::string wanted = "+" + join(missing_controllers(own / "cgroup.subtree_control"), " +");
  if ((mkdir(leaf_.c_str(), 0755) < 0 && errno != EEXIST) ||
      !try_write(leaf_ / "cgroup.procs", "0") ||
      !try_write(own / "cgroup.subtree_control", wanted)) {
    const int error = errno;
    move_back();
    throw_system_fault("enable controllers in " + own.string(), error);
  }
  enabled_ = wanted;
}

void ParentCgroups::move_back() {
  if (leaf_.empty()) return;
  const Path own = leaf_.parent_path();
  try_write(own / "cgroup.subtree_control", replace_all(enabled_, "+", "-"));
  try_write(own / "cgroup.procs", "0");
  rmdir(leaf_.c_str());
}

bool runs_systemd() { return access("/run/systemd/system", F_OK) == 0; }

Path user_bus() { return fmt::format("/run/user/{}/bus", geteuid()); }

void sweep_abandoned_runs(const Path& folder) {
  for (const std::string& name : list_folder(try_open(folder, O_PATH).get())) {
    if (!name.starts_with(std::string(run_name_prefix) + "-")) continue;
    const long helper = std::strtol(&name[run_name_prefix.size() + 1], nullptr, 10);
    if (helper <= 0 || kill(static_cast<pid_t>(helper), 0) == 0 || errno != ESRCH) continue;
    const Descriptor run = try_open(folder / name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (flock(run.get(), LOCK_EX | LOCK_NB) == 0) remove_folder(folder / name);
  }
}

}  // namespace arbitro::sandbox
