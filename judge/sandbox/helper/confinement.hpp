#pragma once

#include <memory>
#include <string>

#include "base/os/work_folder.hpp"
#include "sandbox/helper/process_setup.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

/// Isolates a program from the host. There is one subclass for each kind of Isolation. For each
/// run, the functions are called in the order declared, each in the process that its comment names.
class Confinement {
 public:
  virtual ~Confinement() = default;

  /// Runs in the helper. Returns the run's work folder if that is on the host's file system, and
  /// null otherwise.
  virtual std::unique_ptr<TemporaryFolder> prepare(const Job& job) = 0;

  /// Returns the clone() flags for the new namespaces in which the helper starts init.
  virtual int clone_flags() const { return 0; }

  /// Runs in init. Returns the path of the work folder.
  virtual std::string make_work_folder(const Job& job) const = 0;

  /// Runs in the program's process, and only if the program may not fork. See
  /// SystemCallFilter::watch_for_forks().
  virtual Descriptor watch_for_forks() const { return {}; }

  /// Runs in the program's process, and applies the restrictions just before the command is
  /// executed.
  virtual void lock_down(const Job& job) const = 0;

  /// Runs in the helper, after prepare(). Returns what lock_down() would apply, if a process from a
  /// fork server can apply that itself.
  virtual std::optional<Restrictions> restrictions() const { return std::nullopt; }
};

std::unique_ptr<Confinement> make_confinement(const HelperSetup& setup);

}  // namespace arbitro::sandbox
