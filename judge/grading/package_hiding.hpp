#pragma once

#include <algorithm>

#include "engine/engine.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Hides a package's folders from all later runs. The sandbox remembers them for good, so those in
/// the cache are skipped: the whole cache is hidden, and the copies of packages in it are
/// temporary.
inline void hide_package(const Problem& problem, engine::Engine& engine) {
  const auto hide = [&](const Path& folder) {
    if (!is_within(folder, engine.store().folder())) engine.sandbox().hide(folder);
  };
  std::ranges::for_each(problem.folders, hide);
  std::ranges::for_each(problem.linked_folders, hide);
}

}  // namespace arbitro::grading
