#include "sandbox/host/remedies.hpp"

#include <unistd.h>

#include <cstring>

#include "base/os/descriptor.hpp"
#include "base/text/text.hpp"
#include "sandbox/host/parent_cgroups.hpp"

namespace arbitro::sandbox {
namespace {

bool exists(const char* path) { return access(path, F_OK) == 0; }

bool in_container() { return exists("/.dockerenv") || exists("/run/.containerenv"); }

bool setting_is(const std::string& name, std::string_view value) {
  return trim(try_read("/proc/sys/" + name).value_or("")) == value;
}

std::string remedy_for_namespaces() {
  if (setting_is("user/max_user_namespaces", "0")) {
    return "sudo sysctl user.max_user_namespaces=10000";
  }
  if (!in_container() && geteuid() != 0) {
    if (setting_is("kernel/apparmor_restrict_unprivileged_userns", "1")) {
      return "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0";
    }
    if (setting_is("kernel/unprivileged_userns_clone", "0")) {
      return "sudo sysctl kernel.unprivileged_userns_clone=1";
    }
  }
  return "allow user namespaces; for a container: docker run --security-opt seccomp=unconfined "
         "--security-opt apparmor=unconfined --security-opt systempaths=unconfined";
}

/// Returns whether the kernel is Linux 5.19 or later, whose v2 cgroups have memory.peak.
bool kernel_is_recent() {
  const std::string release = try_read("/proc/sys/kernel/osrelease").value_or("");
  return strverscmp(release.c_str(), "5.19") >= 0;
}

std::string remedy_for_delegation() {
  if (!kernel_is_recent()) return "use Linux 5.19 or later";
  if (in_container()) {
    return "give the container a writable /sys/fs/cgroup, with arbitro alone in it";
  }
  if (!runs_systemd()) {
    return "start arbitro alone in a cgroup that it may write to, with the memory and pids "
           "controllers";
  }
  if (geteuid() == 0) return "systemd-run --scope -p Delegate=yes arbitro ...";
  if (!exists(user_bus().c_str())) {
    return "install dbus-user-session and log in as this user; or, in place of logging in: "
           "sudo loginctl enable-linger " +
           std::to_string(geteuid());
  }
  return "sudo systemctl edit user@.service, add 'Delegate=memory pids' under [Service], and "
         "reboot";
}

}  // namespace

std::string remedy_for(Isolation isolation) {
  switch (isolation) {
    case Isolation::namespaces:
      return remedy_for_namespaces();
    case Isolation::landlock:
      return "use Linux 5.13 or later with 'landlock' in its lsm= boot parameter; in a container, "
             "Docker 23 or later";
    case Isolation::none:
      break;
  }
  return "mount /proc, and make sure that the cache folder is writable and has room";
}

std::string remedy_for(Accounting accounting) {
  const bool pure_v2 = exists("/sys/fs/cgroup/cgroup.controllers");
  if (accounting == Accounting::cgroup_v1) {
    return pure_v2 ? "none is needed: this host uses cgroup v2"
                   : "run as root, with /sys/fs/cgroup writable";
  }
  if (!pure_v2) return "boot Linux 5.19 or later with systemd.unified_cgroup_hierarchy=1";
  return remedy_for_delegation();
}

}  // namespace arbitro::sandbox
