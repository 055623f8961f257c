// The revisions that a worker has made ready for grading.
#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "db/database.hpp"
#include "grading/test_set.hpp"
#include "worker/package_copy.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// This host lacks a language that a revision names, or that its programs need. Another may have
/// it.
struct UnfitHost : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A revision with its checker compiled, and with the very tests and time limit of its publishing.
struct ReadyRevision {
  /// The kit's files must be in the store. Throws UnfitHost.
  ReadyRevision(const Workshop& workshop, const contest::Revision& revision,
                const contest::GradingKit& kit);

  std::string slug;
  int number;
  PackageCopy copy;
  Problem problem;
  grading::JuryPrograms jury;
  grading::TestSet tests;
};

/// Keeps one revision for each of the problems that were last asked for. Safe from any thread.
class RevisionCache {
 public:
  RevisionCache(const Workshop& workshop, db::Database& database)
      : workshop_(workshop), database_(database) {}

  /// Threads that ask for the same one share the work. Throws UnfitHost.
  std::shared_ptr<ReadyRevision> take(const std::string& slug, int number,
                                      const std::stop_token& stop);

  /// For after a fault, which may have been in its files.
  void forget(const std::string& slug);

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
  std::list<std::shared_ptr<Place>> places_;  ///< The last used is first.
};

}  // namespace arbitro::worker
