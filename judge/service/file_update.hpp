#pragma once

#include "db/contests.hpp"
#include "service/results.hpp"

namespace arbitro::service {

/// Stores a contest's file, as a new contest or as changes to the stored one. Nothing is written
/// before store(), so the caller can first show the effects and load the problems.
class FileUpdate {
 public:
  /// Throws PackageError if the file does not fit with changes that were made in the browser, and
  /// UsageError if the contest itself was made there.
  FileUpdate(db::Database& database, contest::Contest file, bool is_practice_site);

  /// Returns the contest as it will be stored.
  const contest::Contest& result() const { return result_; }
  bool is_new() const { return !stored_; }
  /// Returns whether the file has none of the problems that the stored contest's file had, which
  /// suggests that it is meant as another contest.
  bool replaces_every_problem() const;

  /// Returns a line for each setting that will change.
  std::vector<std::string> changes() const;
  /// Returns a sentence for each way in which the result differs from the file.
  std::vector<std::string> warnings() const;
  std::vector<Move> moves() const;

  /// Every problem of result() must have a revision by now.
  contest::Contest store() const;

 private:
  void apply_to(contest::Contest& contest) const;
  void adopt_first_release_settings();

  db::Database& database_;
  contest::Contest file_;
  bool is_practice_site_;
  std::optional<contest::Contest> stored_;
  std::optional<Instant> active_freeze_;
  contest::Contest result_;
};

/// Returns whether the first release ran a contest in this database, and its file is yet to be
/// stored. That release kept the settings only in the file.
bool awaits_first_file(db::Database& database);

}  // namespace arbitro::service
