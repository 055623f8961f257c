// A contest's settings, as contest.yaml gives them. docs/contest-file.md explains each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "model/program.hpp"

namespace arbitro::contest {

enum class Scoring { ioi, icpc, fastest };

/// From least to most trusted.
enum class Role { visitor, contestant, admin };

/// At most `count` within any stretch of `period`. A count of 0 is no limit.
struct Rate {
  int count = 0;
  Milliseconds period{};
};

struct ContestProblem {
  std::string slug;     ///< Names it in addresses and in the database.
  std::string label;    ///< "A".
  std::string package;  ///< For open_problem(): a bundled slug or an absolute path.
  Origin origin;
};

struct Contest {
  std::string title;
  std::optional<Instant> start;    ///< Absent: it has always been open.
  std::optional<Instant> end;      ///< Absent: never. A submission at this very moment is late.
  std::optional<Instant> freeze;   ///< Others' results on submissions from then on are withheld.
  std::optional<Scoring> scoring;  ///< Absent: fastest if every problem ranks by speed, else ioi.
  Milliseconds penalty = std::chrono::minutes(20);
  bool registration = false;
  bool late_submissions = false;  ///< They are graded after the end, and do not count.
  Role standings_for = Role::visitor;
  std::vector<std::string> languages;  ///< None: those of the host.
  Origin languages_origin;
  Rate submission_rate{10, std::chrono::minutes(1)};  ///< For each contestant.
  Bytes source_limit = 256 * kibibyte;                ///< At most 1 MiB.
  Bytes outputs_limit = 16 * mebibyte;  ///< Of one submission to an output-only problem.
  std::vector<ContestProblem> problems;
};

/// `frozen` is a part of the running contest.
enum class Phase { before, running, frozen, over };

Phase phase_at(const Contest& contest, Instant time);

/// Whether a submission that is made at this time counts in the standings.
bool counts_at(const Contest& contest, Instant time);

std::string to_string(Phase phase);
std::string to_string(Scoring scoring);

/// Of the problem at this index: "A" to "Z", then "AA".
std::string default_label(std::size_t index);

/// Open to all and for ever, with registration.
Contest practice_contest(const std::vector<std::string>& slugs);

}  // namespace arbitro::contest
