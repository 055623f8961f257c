#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "engine/store.hpp"

namespace arbitro::batch {

/// The file of --out, which is also the only record of a batch's progress. Lines are only added to
/// it, so a killed batch can at worst leave its last line cut short. It is locked while it is open.
///
/// An earlier result counts for a job with the same digest, on the same revision of its problem.
/// Ids play no part, so they need not be unique. Each earlier result takes 8 bytes of memory.
class ResultFile {
 public:
  /// Opens or creates the file. With `resumes`, reads its results, and removes those that should be
  /// tried again: errors, judge errors and a torn last line. Throws UsageError, and changes
  /// nothing, if the file is in use or has other lines, or if it is not empty and `resumes` is off.
  ResultFile(const Path& path, bool resumes, const engine::Store& store);

  /// The descriptor to which lines are appended.
  int descriptor() const { return file_.get(); }

  /// Returns whether there is an earlier result for the job. Each result counts once. Thread-safe.
  bool claim(const Digest& job, const Digest& revision);

  std::size_t unclaimed_count() const;

 private:
  /// Returns the numbers of the lines to remove, in order.
  std::vector<std::size_t> read_results(const engine::Store& store);
  void remove_lines(const std::vector<std::size_t>& numbers, const engine::Store& store);

  Path path_;
  Descriptor file_;
  std::vector<std::uint64_t> keys_;  ///< Sorted.
  mutable std::mutex mutex_;
  std::vector<bool> claimed_;  ///< For each of `keys_`.
};

}  // namespace arbitro::batch
