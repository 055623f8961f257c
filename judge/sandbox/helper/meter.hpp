#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>

#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

struct Usage {
  Duration cpu{};
  Bytes memory = 0;  ///< The peak so far.
  bool killed_for_memory = false;
  bool too_many_tasks = false;
};

/// What init learns from the kernel about all the processes that it has reaped.
struct Reaped {
  Duration cpu{};
  Bytes largest_resident_size = 0;
};

/// One tier of accounting, for one run.
class Meter {
 public:
  virtual ~Meter() = default;

  /// In init: like fork(), and the child is measured.
  virtual pid_t fork_program() const = 0;

  /// Just before the program is executed. What it took to get there does not count.
  virtual void start(pid_t init) = 0;

  /// `written` is the size of the files that the program has made, which is not its memory.
  virtual Usage sample(Bytes written) = 0;

  /// When every process has ended.
  virtual Usage finish(Bytes written, const Reaped& reaped) = 0;
};

using MeterFactory = std::function<std::unique_ptr<Meter>(const Job&)>;

/// Call this while the host's file system is still in view.
MeterFactory meter_factory(const HelperSetup& setup);

}  // namespace arbitro::sandbox
