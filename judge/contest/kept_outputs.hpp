#pragma once

#include <map>

#include "contest/submission.hpp"

namespace arbitro::contest {

/// Completes a submission to an output-only problem with the outputs of an earlier one, as CMS
/// does. The tests are named by their numbers, so "output_007.txt" and "007.out" are both outputs
/// for test 7.
class OutputKeeper {
 public:
  using Outputs = std::map<std::size_t, std::string>;  ///< The contents, by the test's number.

  /// `size_limit` bounds both an unpacked zip and a completed submission.
  OutputKeeper(std::size_t test_count, Bytes size_limit)
      : test_count_(test_count), size_limit_(size_limit) {}

  Bytes size_limit() const { return size_limit_; }

  /// Returns the outputs in a submission. A zip that is damaged or too large has none.
  Outputs outputs_in(const std::vector<SubmittedFile>& files) const;

  /// Adds to `files` the `earlier` outputs of the tests that have none. If there are any to add, a
  /// zip is replaced by its contents. A zip that is damaged or too large is left as it is. Returns
  /// false if the result is over the size limit.
  bool fill_in(std::vector<SubmittedFile>& files, Outputs earlier) const;

 private:
  std::optional<std::size_t> test_of(const Path& name) const;
  /// Returns the files, or the contents of a lone zip. Returns nullopt if that cannot be unpacked.
  std::optional<std::vector<SubmittedFile>> unzipped(const std::vector<SubmittedFile>& files) const;

  std::size_t test_count_;
  Bytes size_limit_;
};

}  // namespace arbitro::contest
