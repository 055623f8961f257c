// A contest's settings, as read from contest.yaml. docs/contest-file.md explains each setting.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "model/program.hpp"

namespace arbitro::contest {

enum class Scoring { ioi, icpc, fastest };

/// The kinds of user, from least to most trusted.
enum class Role { visitor, contestant, admin };

/// A rate limit: at most `count` events in any window of length `period`. A count of 0 means no
/// limit.
struct Rate {
  int count = 0;
  Milliseconds period{};
};

struct ContestProblem {
  std::string slug;   ///< Identifies the problem in URLs and in the database.
  std::string label;  ///< The short name shown to contestants, such as "A".
  /// The argument for open_problem(): a bundled problem's slug or an absolute path.
  std::string package;
  Origin origin;
  std::optional<Path> link_root;  ///< A further folder into which the package's links may lead.
};

struct Contest {
  std::string title;
  std::optional<Instant> start;  ///< If absent, the contest has always been open.
  /// If absent, the contest never ends. A submission made exactly at the end is late.
  std::optional<Instant> end;
  /// The results of submissions made from this time on are hidden from other contestants.
  std::optional<Instant> freeze;
  /// If absent, scoring is `fastest` when every problem ranks by speed, and `ioi` otherwise.
  std::optional<Scoring> scoring;
  Milliseconds penalty = std::chrono::minutes(20);
  bool registration = false;
  /// Whether submissions are still graded after the end. They never count in the standings.
  bool late_submissions = false;
  Role standings_for = Role::visitor;
  /// The ids of the allowed languages. If empty, the host's languages are allowed.
  std::vector<std::string> languages;
  Origin languages_origin;
  /// The limit applies to each contestant separately.
  Rate submission_rate{10, std::chrono::minutes(1)};
  Bytes source_limit = 256 * kibibyte;  ///< Can be set to at most 1 MiB.
  /// A submission to an output-only problem is refused if its files total more than this.
  Bytes outputs_limit = 16 * mebibyte;
  std::vector<ContestProblem> problems;
};

/// The stages of a contest. The contest is still running during `frozen`.
enum class Phase { before, running, frozen, over };

Phase phase_at(const Contest& contest, Instant time);

/// Returns whether a submission made at `time` counts in the standings.
bool counts_at(const Contest& contest, Instant time);

std::string to_string(Phase phase);
std::string to_string(Scoring scoring);

/// Returns the label for the problem at `index`: "A" for 0, "Z" for 25, "AA" for 26.
std::string default_label(std::size_t index);

/// Returns a contest of these problems that has no start or end, and lets anyone register.
Contest practice_contest(const std::vector<std::string>& slugs);

}  // namespace arbitro::contest
