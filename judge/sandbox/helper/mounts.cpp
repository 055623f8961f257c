#include "sandbox/helper/mounts.hpp"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <climits>

#include "base/errors.hpp"
#include "base/os/work_folder.hpp"
#include "sandbox/helper/run_resources.hpp"

namespace arbitro::sandbox {
namespace {

// The functions below run with the new root as the current folder. For an absolute `path`, "." +
// path is therefore its location in the new root.

void make_parents(const std::string& path) {
  for (std::size_t end = 0; (end = path.find('/', end + 1)) != std::string::npos;) {
    mkdir(("." + path.substr(0, end)).c_str(), 0755);
  }
}

void make_link(const std::string& path, const std::string& target) {
  make_parents(path);
  if (symlink(target.c_str(), ("." + path).c_str()) < 0 && errno != EEXIST) {
    throw_system_fault("make the link " + path);
  }
}

void make_read_only(const std::string& path) {
  mount_attr attributes{.attr_set = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NOSUID};
  if (mount_setattr(AT_FDCWD, path.c_str(), AT_RECURSIVE, &attributes, sizeof attributes) == 0) {
    return;
  }
  // Kernels before Linux 5.12 lack mount_setattr(), so remount instead. The remount must repeat the
  // flags that the host has set on the mount.
  struct statvfs status{};
  checked(statvfs(path.c_str(), &status), "inspect " + path);
  const unsigned long kept = status.f_flag & (ST_NODEV | ST_NOEXEC);
  checked(mount(nullptr, path.c_str(), nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | kept,
                nullptr),
          "make " + path + " read-only");
}

void bind_mount(const std::string& path, int source) {
  struct stat status{};
  checked(fstat(source, &status), "inspect " + path);
  const std::string target = "." + path;
  make_parents(path);
  if (S_ISDIR(status.st_mode)) {
    mkdir(target.c_str(), 0755);
  } else {
    mknod(target.c_str(), S_IFREG | 0444, 0);
  }
  const std::string by_descriptor = path_of_descriptor(source);
  checked(mount(by_descriptor.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
          "mount " + path);
}

/// Returns the target of `path` if it is a top-level symbolic link into /usr, as /bin is on many
/// hosts. Otherwise returns an empty string.
std::string link_into_usr(const std::string& path) {
  std::array<char, PATH_MAX> target{};
  if (path.rfind('/') != 0 || readlink(path.c_str(), target.data(), target.size() - 1) < 0) {
    return "";
  }
  const std::string text = target.data();
  return text.starts_with("usr/") || text.starts_with("/usr/") ? text : "";
}

void build_root(const View& view) {
  std::vector<std::string> paths = view.visible;
  paths.insert(paths.end(), shared_devices.begin(), shared_devices.end());
  std::vector<Descriptor> sources;
  sources.reserve(paths.size());
  for (const std::string& path : paths) sources.push_back(try_open(path, O_PATH));

  // Build the new root in a tmpfs mounted on /dev. Any mount point would do; /dev always exists.
  checked(mount("root", "/dev", "tmpfs", MS_NOSUID, "mode=755"), "mount a tmpfs");
  checked(chdir("/dev"), "enter the sandbox's root");
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (const std::string target = link_into_usr(paths[i]); !target.empty()) {
      make_link(paths[i], target);
    } else if (sources[i]) {
      bind_mount(paths[i], sources[i].get());
      make_read_only("." + paths[i]);
    }
  }
  for (const std::string& path : view.hidden) {
    if (mount("hidden", ("." + path).c_str(), "tmpfs", MS_RDONLY, "mode=0") < 0 &&
        errno != ENOENT) {
      throw_system_fault("hide " + path);
    }
  }
  for (const char* folder : {"box", "proc"}) checked(mkdir(folder, 0755), "make a mount point");
  make_link("/tmp", "/box");
  make_link("/dev/shm", "/box");
  make_link("/dev/fd", "/proc/self/fd");
  make_link("/dev/stdin", "/proc/self/fd/0");
  make_link("/dev/stdout", "/proc/self/fd/1");
  make_link("/dev/stderr", "/proc/self/fd/2");
  checked(mount(nullptr, ".", nullptr, MS_REMOUNT | MS_RDONLY | MS_NOSUID, nullptr),
          "make the sandbox's root read-only");
  // The helper needs the host's /proc to measure programs. Each run mounts its own /proc over it.
  bind_mount("/proc", open_file("/proc", O_PATH).get());
}

}  // namespace

MountTree::MountTree() : host_namespace_(open_file("/proc/self/ns/mnt", O_RDONLY)) {
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
}

void MountTree::show(const View& view) {
  if (shown_ == view) return;
  if (shown_) checked(setns(host_namespace_.get(), CLONE_NEWNS), "return to the host's mounts");
  checked(unshare(CLONE_NEWNS), "create a mount namespace");
  build_root(view);
  checked(syscall(SYS_pivot_root, ".", "."), "change to the sandbox's root");
  checked(umount2(".", MNT_DETACH), "let go of the host's root");
  checked(chdir("/"), "enter the sandbox's root");
  shown_ = view;
}

std::string mount_for_run(const Job& job, uid_t owner) {
  checked(mount("proc", "/proc", "proc", MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=2"),
          "mount /proc");
  const std::string options = "mode=777,size=" + std::to_string(job.input_bytes + file_space(job)) +
                              ",nr_inodes=" + std::to_string(max_work_files + 16) +
                              ",uid=" + std::to_string(owner);
  checked(mount("box", "/box", "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()),
          "mount the work folder");
  return work_mount_point;
}

}  // namespace arbitro::sandbox
