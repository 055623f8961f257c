#pragma once

#include <array>
#include <string>
#include <string_view>

namespace arbitro::sandbox {

/// The mechanisms that isolate a program from the host, strongest first.
enum class Isolation { namespaces, landlock, none };

/// The mechanisms that measure a program's time and memory, strongest first.
enum class Accounting { cgroup_v2, cgroup_v1, polling };

constexpr std::array<std::string_view, 3> isolation_names{"namespaces", "landlock", "none"};
constexpr std::array<std::string_view, 3> accounting_names{"cgroup-v2", "cgroup-v1", "polling"};

inline std::string to_string(Isolation isolation) {
  return std::string(isolation_names[static_cast<std::size_t>(isolation)]);
}

inline std::string to_string(Accounting accounting) {
  return std::string(accounting_names[static_cast<std::size_t>(accounting)]);
}

/// The combination of isolation and accounting that a sandbox uses.
struct Tier {
  Isolation isolation = Isolation::namespaces;
  Accounting accounting = Accounting::polling;
};

}  // namespace arbitro::sandbox
