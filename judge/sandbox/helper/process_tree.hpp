// Processes as /proc shows them. One that ends while it is being read is passed over.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"

namespace arbitro::sandbox {

struct Process {
  pid_t id = 0;
  std::string folder;                ///< In /proc.
  std::vector<std::string> threads;  ///< Their folders.
};

/// `root` and all beneath it, each parent before its children.
std::vector<Process> process_tree(pid_t root);

/// Its own CPU time, and that of the children that it has reaped.
Duration cpu_time_of(const Process& process);

/// `states` has the kernel's letters: R for running or waiting for a processor, D for the disk.
bool has_thread_in(const Process& process, std::string_view states);

/// The number after `key` at the start of a line, in the kernel's tables of keys and values; or 0.
std::int64_t number_after(const std::string& table, std::string_view key);

}  // namespace arbitro::sandbox
