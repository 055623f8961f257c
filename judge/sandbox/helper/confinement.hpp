#pragma once

#include <memory>
#include <string>

#include "base/os/work_folder.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// One tier of isolation. Its steps are taken in the order given, each in the process named.
class Confinement {
 public:
  virtual ~Confinement() = default;

  /// In the helper. Returns the run's work folder if that lies on the host's file system.
  virtual std::unique_ptr<TemporaryFolder> prepare(const Job& job) = 0;

  /// The namespaces that init is born into.
  virtual int clone_flags() const { return 0; }

  /// In init. Returns the path of the work folder.
  virtual std::string make_work_folder(const Job& job) const = 0;

  /// Runs in the program's process, if that may not fork. See SystemCallFilter::watch_for_forks().
  virtual Descriptor watch_for_forks() const { return {}; }

  /// In the program's process, as the last step before it is executed.
  virtual void lock_down(const Job& job) const = 0;
};

std::unique_ptr<Confinement> make_confinement(const HelperSetup& setup);

}  // namespace arbitro::sandbox
