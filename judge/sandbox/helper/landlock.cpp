#include "sandbox/helper/landlock.hpp"

#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"
#include "sandbox/helper/run_resources.hpp"

namespace arbitro::sandbox {
namespace {

// Definitions from newer Landlock versions, which the kernel headers of Debian 12 lack.
struct RulesetAttributes {
  std::uint64_t files = 0;
  std::uint64_t network = 0;
  std::uint64_t scopes = 0;
};
constexpr std::uint64_t rights_of_version_1 = (1U << 13U) - 1;
constexpr std::uint64_t right_to_move = 1U << 13U;      // Version 2.
constexpr std::uint64_t right_to_truncate = 1U << 14U;  // Version 3.
constexpr std::uint64_t socket_and_signal_scopes = 3;   // Version 6.

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t device_rights =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

void allow(int ruleset, const Descriptor& file, std::uint64_t rights) {
  struct stat status{};
  if (fstat(file.get(), &status) < 0 || S_ISLNK(status.st_mode)) return;
  if (!S_ISDIR(status.st_mode)) rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
  const landlock_path_beneath_attr rule{rights, file.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "add a Landlock rule");
}

/// Allows reading `path`, except for the hidden folders of `view`. Landlock has no deny rules, so a
/// folder that contains a hidden folder is allowed one entry at a time.
void allow_reading(int ruleset, const std::string& path, const View& view, int open_flags) {
  if (std::ranges::find(view.hidden, path) != view.hidden.end()) return;
  const Descriptor file = try_open(path, open_flags);
  const std::string prefix = path + "/";
  if (std::ranges::none_of(view.hidden, [&](auto& inner) { return inner.starts_with(prefix); })) {
    allow(ruleset, file, read_rights);
    return;
  }
  for (const std::string& name : list_folder(file.get())) {
    allow_reading(ruleset, prefix + name, view, O_PATH | O_NOFOLLOW);
  }
}

std::string real_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  return realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

}  // namespace

Landlock::Landlock()
    : version_(
          checked(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION),
                  "use Landlock")) {}

void Landlock::restrict_self(const View& view) const {
  RulesetAttributes handled{rights_of_version_1};
  if (version_ >= 2) handled.files |= right_to_move;
  if (confines_truncation()) handled.files |= right_to_truncate;
  if (confines_signals()) handled.scopes = socket_and_signal_scopes;
  const Descriptor ruleset(
      static_cast<int>(checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                               "make a Landlock ruleset")));

  for (const std::string& path : view.visible) {
    allow_reading(ruleset.get(), view.hidden.empty() ? path : real_path(path), view, O_PATH);
  }
  for (const char* path :
       {"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu"}) {
    allow(ruleset.get(), try_open(path, O_PATH), read_rights);
  }
  for (const char* path : shared_devices) {
    allow(ruleset.get(), try_open(path, O_PATH), device_rights);
  }
  allow(ruleset.get(), open_file(".", O_PATH),
        handled.files & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
  checked(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "enter the Landlock ruleset");
}

}  // namespace arbitro::sandbox
