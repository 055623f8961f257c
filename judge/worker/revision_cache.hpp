// Prepares revisions for grading, and caches them so that a worker need not do so for every job.
#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "db/database.hpp"
#include "engine/pinned_files.hpp"
#include "grading/test_set.hpp"
#include "worker/package_copy.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// A revision that is ready for grading. Its checker is compiled, and its settings, tests and time
/// limit are exactly those stored when it was published.
struct ReadyRevision {
  /// Prepares the revision from `kit`, whose files must be in the store. Throws UnfitHost if this
  /// host lacks a language that the revision needs.
  ReadyRevision(const Workshop& workshop, const contest::Revision& revision,
                const contest::GradingKit& kit);

  std::string slug;
  int number;
  PackageCopy copy;
  Problem problem;
  grading::JuryPrograms jury;
  grading::TestSet tests;
  /// All the files that grading reads: the package's, the tests, and the compiled programs.
  engine::PinnedFiles files;
};

/// A cache of ready revisions, with one for each of the most recently used problems. Thread-safe.
class RevisionCache {
 public:
  RevisionCache(const Workshop& workshop, db::Database& database)
      : workshop_(workshop), database_(database) {}

  /// Returns the revision, downloading and preparing it if necessary. Threads that ask for the same
  /// revision share that work. Throws UnfitHost if this host cannot grade the revision.
  std::shared_ptr<ReadyRevision> take(const std::string& slug, int number,
                                      const std::stop_token& stop);

  /// Drops the problem's cached revision. Call this after a fault, which its files may have caused.
  void forget(const std::string& slug);
  void clear();

 private:
  struct Place {
    std::string slug;
    int number = 0;
    std::mutex mutex;
    std::shared_ptr<ReadyRevision> ready;
  };

  std::shared_ptr<Place> place_for(const std::string& slug, int number);

  const Workshop& workshop_;
  db::Database& database_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Place>> places_;  ///< Most recently used first.
};

}  // namespace arbitro::worker
