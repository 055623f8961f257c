#pragma once

#include <cstddef>
#include <functional>

namespace arbitro::inline base {

/// Calls `work` for each index below `count`, starting them in order, on at most `threads` threads.
/// After an exception no more are started, and that of the lowest index is thrown, so the outcome
/// does not depend on the number of threads.
void parallel_for(std::size_t count, std::size_t threads,
                  const std::function<void(std::size_t)>& work);

/// How many processors this process may use.
std::size_t processor_count();

}  // namespace arbitro::inline base
