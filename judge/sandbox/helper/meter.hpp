#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>

#include "base/os/descriptor.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

struct Usage {
  Duration cpu{};
  Bytes memory = 0;  ///< The peak so far.
  bool killed_for_memory = false;
  bool too_many_tasks = false;
};

/// The resource usage that the kernel reports for all the processes that init has reaped.
struct ReapedUsage {
  Duration cpu{};
  Bytes largest_resident_size = 0;
};

/// Measures the CPU time, memory and tasks of one run. There is one subclass for each kind of
/// Accounting.
class Meter {
 public:
  virtual ~Meter() = default;

  /// Forks like fork(), and makes the child the process to be measured. Runs in init.
  virtual pid_t fork_program() const = 0;

  /// Opens the files to which a process writes "0" to become the one that is measured. Returns none
  /// if the accounting has no cgroups.
  virtual std::vector<Descriptor> open_membership() const { return {}; }

  /// Starts measuring, just before the program is executed, so that setting up is not counted.
  virtual void start(pid_t init) = 0;

  /// Returns the usage so far. `written` is the size of the files that the program has written,
  /// which must not be counted as its memory.
  virtual Usage sample(Bytes written) = 0;

  /// Returns the final usage. Call it after every process of the run has ended.
  virtual Usage finish(Bytes written, const ReapedUsage& reaped) = 0;
};

using MeterFactory = std::function<std::unique_ptr<Meter>(const Job&)>;

/// Returns the factory of meters for the setup's accounting. Call it before the helper changes its
/// root, because it opens paths of the host.
MeterFactory meter_factory(const HelperSetup& setup);

}  // namespace arbitro::sandbox
