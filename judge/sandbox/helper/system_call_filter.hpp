#pragma once

#include <array>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// The seccomp allow list. A call that is not on it fails; one of another architecture kills.
class SystemCallFilter {
 public:
  /// Compiles the filter for programs that may or may not start processes, once.
  void prepare(bool may_fork);

  /// Binds the calling process, for good.
  void install(bool may_fork) const;

  /// For a program that may not start processes: makes its attempts known through the returned
  /// descriptor. That becomes readable at the first attempt, which waits until the descriptor is
  /// closed and then fails. The descriptor is empty if the host does not offer this.
  Descriptor watch_for_forks() const;

 private:
  std::array<std::string, 2> compiled_;
  std::string fork_watch_;
};

/// For hosts on which nothing else stops signals: the calling process may send them only to itself.
void allow_signals_to_self_only();

}  // namespace arbitro::sandbox
