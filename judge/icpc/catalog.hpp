// Works out all objects that a contest has in the Contest API, each in one version for each
// audience. The endpoints, the event feed and the exported feed all take their objects from here,
// so they cannot disagree about what there is or who may see it.
#pragma once

#include <mutex>

#include "icpc/scoreboard.hpp"
#include "icpc/submissions.hpp"

namespace arbitro::icpc {

/// The objects at one moment.
struct Contents {
  /// Each object comes after those to which it refers. Unchanged lists are shared between moments.
  std::vector<std::shared_ptr<const std::vector<FeedObject>>> lists;
  Instant time;
  SubmissionTimes submission_times;
  bool has_languages_of_host = false;  ///< Another server might list other languages.

  template <typename Visitor>
  void visit(const Visitor& visitor) const {
    for (const auto& list : lists) {
      for (const FeedObject& object : *list) visitor(object);
    }
  }
};

/// Thread-safe.
class Catalog {
 public:
  Catalog(db::Database& database, contest::Id contest, std::vector<Language> languages)
      : database_(database), contest_(contest), languages_(std::move(languages)) {}

  /// Returns the contents as of now. If nothing has changed, that costs one query and gives the
  /// same pointer. Throws UsageError if the contest is gone, or there is an objection to it.
  std::shared_ptr<const Contents> current();

 private:
  struct Known {
    Circumstances circumstances;
    Instant submitted;  ///< SQLite may give the id of a deleted submission to another.
    std::shared_ptr<const std::vector<FeedObject>> objects;
  };

  Contents build(const Setting& setting);
  std::shared_ptr<const std::vector<FeedObject>> objects_for(const Setting& setting,
                                                             const db::MarkedSubmission& marked);
  std::size_t test_count_of(const contest::Revision& revision);

  db::Database& database_;
  const contest::Id contest_;
  const std::vector<Language> languages_;

  std::mutex mutex_;
  std::shared_ptr<const Contents> contents_;
  std::vector<std::int64_t> stamp_;
  Instant expires_;  ///< When the clock alone next changes the contents.
  std::map<contest::Id, Known> submissions_;
  std::map<std::pair<std::string, int>, std::size_t> test_counts_;  ///< By revision.
};

}  // namespace arbitro::icpc
