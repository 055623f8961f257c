#include "sandbox/helper/identity.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {
namespace {

/// Returns the text of a uid_map or gid_map that maps every id of the current namespace to itself.
/// Returns an empty string if the id of `nobody` is not among those ids.
std::string identity_map(const char* present_map) {
  const std::string ranges = try_read(present_map).value_or("");
  std::string map;
  bool has_nobody = false;
  for (const char* next = ranges.c_str();;) {
    std::array<unsigned long, 3> numbers{};
    for (unsigned long& number : numbers) {
      char* end = nullptr;
      number = std::strtoul(next, &end, 10);
      next = end;
    }
    const auto [first, outside, count] = numbers;
    if (count == 0) return has_nobody ? map : "";
    has_nobody = has_nobody || (first <= nobody && nobody < first + count);
    map += std::to_string(first) + " " + std::to_string(first) + " " + std::to_string(count) + "\n";
  }
}

/// Enters a new user namespace, and returns whether all current ids could be mapped into it. A
/// forked child writes the maps, because only a process outside the namespace may map several ids.
bool unshare_user_with_all_ids() {
  const std::string users = identity_map("/proc/self/uid_map");
  const std::string groups = identity_map("/proc/self/gid_map");
  const Descriptor helper = open_file("/proc/self", O_PATH);
  Pipe unshared = make_pipe();
  const pid_t mapper = checked(fork(), "start a process");
  if (mapper == 0) {
    unshared.writer.close();
    char byte = 0;
    const bool mapped = read(unshared.reader.get(), &byte, 1) == 0 && !users.empty() &&
                        !groups.empty() && try_write("uid_map", users, helper.get()) &&
                        try_write("gid_map", groups, helper.get());
    _exit(mapped ? 0 : 1);
  }
  const int error = unshare(CLONE_NEWUSER) < 0 ? errno : 0;
  unshared.writer.close();
  int status = 1;
  waitpid(mapper, &status, 0);
  if (error != 0) throw_system_fault("create a user namespace", error);
  return status == 0;
}

void map_own_ids(uid_t user, gid_t group) {
  const auto alone = [](unsigned id) {
    return std::to_string(id) + " " + std::to_string(id) + " 1";
  };
  if (!try_write("/proc/self/setgroups", "deny") || !try_write("/proc/self/uid_map", alone(user)) ||
      !try_write("/proc/self/gid_map", alone(group))) {
    throw_system_fault("map ids into a user namespace");
  }
}

}  // namespace

bool enter_namespaces() {
  const uid_t user = geteuid();
  const gid_t group = getegid();
  bool all_ids = false;
  if (user == 0) {
    all_ids = unshare_user_with_all_ids();
  } else {
    checked(unshare(CLONE_NEWUSER), "create a user namespace");
  }
  if (!all_ids) map_own_ids(user, group);
  checked(unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS),
          "create mount, network and IPC namespaces");
  constexpr std::string_view host_name = "sandbox";
  checked(sethostname(host_name.data(), host_name.size()), "name the sandbox's host");
  return all_ids;
}

void become_nobody() {
  // EPERM is tolerated: it occurs only when an outer user namespace has disabled setgroups().
  if (setgroups(0, nullptr) < 0 && errno != EPERM) throw_system_fault("leave root's groups");
  checked(setresgid(nobody, nobody, nobody), "change to the group of nobody");
  checked(setresuid(nobody, nobody, nobody), "change to the user nobody");
}

void keep_namespace_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  checked(syscall(SYS_capget, &header, sets.data()), "read the capabilities");
  for (const unsigned capability : {CAP_SYS_ADMIN, CAP_SYS_CHROOT}) {
    sets[0].inheritable |= 1U << capability;
    checked(syscall(SYS_capset, &header, sets.data()), "pass on a capability");
    checked(prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability, 0, 0), "pass on a capability");
  }
}

void drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  checked(syscall(SYS_capset, &header, none.data()), "drop capabilities");
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

}  // namespace arbitro::sandbox
