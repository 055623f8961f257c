// Reads information about processes from /proc. A process that exits while it is being read is
// skipped without an error.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"

namespace arbitro::sandbox {

struct Process {
  pid_t id = 0;
  std::string folder;                ///< The process's folder in /proc.
  std::vector<std::string> threads;  ///< Each thread's folder in /proc.
};

/// Returns `root` and all its descendants, each parent before its children.
std::vector<Process> process_tree(pid_t root);

/// Returns the CPU time of `process` plus that of the children that it has reaped.
Duration cpu_time_of(const Process& process);

/// Returns whether any thread of `process` is in one of `states`, given as the kernel's letters: R
/// for running or waiting for a processor, D for waiting for the disk.
bool has_thread_in(const Process& process, std::string_view states);

/// The time that a thread has spent on a processor, and waiting for one.
struct SchedulerTimes {
  Duration running{};
  Duration waiting{};
};

/// Returns the highest running time and the highest waiting time of any live thread of `root` or
/// its descendants. Both are 0 if the kernel keeps no such statistics.
SchedulerTimes longest_thread_times(pid_t root);

/// Returns the number that follows `key` at the start of a line of `table`, or 0 if there is no
/// such line. For example, the key "RssAnon:" gives 12 for the line "RssAnon: 12 kB".
std::int64_t number_after(const std::string& table, std::string_view key);

}  // namespace arbitro::sandbox
