#pragma once

#include <cstddef>
#include <functional>

namespace arbitro::inline base {

/// Calls `work` for each index below `count`, on at most `threads` threads. The calls start in
/// order of index, and no more start once one has thrown. If several throw, the exception from the
/// lowest index is rethrown, so the outcome does not depend on the number of threads.
void parallel_for(std::size_t count, std::size_t threads,
                  const std::function<void(std::size_t)>& work);

/// Returns the number of processors that this process may use.
std::size_t processor_count();

}  // namespace arbitro::inline base
