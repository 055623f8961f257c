#pragma once

#include <array>
#include <string>

namespace arbitro::sandbox {

/// The seccomp allow list. A call that is not on it fails; one of another architecture kills.
class SystemCallFilter {
 public:
  /// Compiles the filter for programs that may or may not start processes, once.
  void prepare(bool may_fork);

  /// Binds the calling process, for good.
  void install(bool may_fork) const;

 private:
  std::array<std::string, 2> compiled_;
};

/// For hosts on which nothing else stops signals: the calling process may send them only to itself.
void allow_signals_to_self_only();

}  // namespace arbitro::sandbox
