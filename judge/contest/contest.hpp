// A contest, a course and an archive are one type, with different rules for access and time.
// docs/contest-file.md explains each setting.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "contest/problem_rules.hpp"
#include "contest/team.hpp"
#include "contest/user.hpp"
#include "model/program.hpp"

namespace arbitro::contest {

/// The default contest, which an address without a contest's slug refers to.
constexpr Id main_contest = 1;
constexpr const char* main_slug = "main";

enum class Kind { contest, course, archive };
enum class Scoring { ioi, icpc, fastest };

/// Who takes part: every user of the site, those whom an owner enrols, also those who know the join
/// code, or also any user who asks to.
enum class Admission { everyone, enrolled, code, open };

/// The most that contestants are shown of hidden tests.
enum class Feedback { tests, subtasks, verdict };

/// What somebody is to one contest, from least to most trusted. A visitor has not logged in, and an
/// outsider is a user who takes no part. Assistants, owners and the site's admins are its staff.
enum class Role { visitor, outsider, contestant, assistant, owner, admin };

/// A rate limit: at most `count` events in any window of length `period`. A count of 0 means no
/// limit.
struct Rate {
  int count = 0;
  Milliseconds period{};
};

/// What `verify` found in an uploaded package.
struct Findings {
  std::size_t tests = 0;
  std::size_t solutions = 0;
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
};

struct ContestProblem {
  std::string slug;   ///< Identifies the problem within its contest.
  std::string label;  ///< The short name shown to contestants, such as "A".
  /// The argument for open_problem(): a bundled problem's slug or an absolute path. It is empty if
  /// the problem was uploaded, or copied from another contest.
  std::string package;
  Origin origin;
  std::optional<Path> link_root;  ///< A further folder into which the package's links may lead.
  bool is_missing = false;        ///< The package is gone, but the site has a stored copy of it.
  std::vector<std::string> tags;
  bool is_hidden = false;  ///< Only the staff can open a hidden problem, and it earns no points.
  std::optional<Findings> findings;
  std::string contest = main_slug;
  ProblemRules rules;
  std::string color;  ///< Of its balloons, as parse_color() returns it, or empty.

  /// Returns the name under which the problem's revisions and submissions are stored. Each contest
  /// has its own copy of a problem, so that correcting one cannot change another's results.
  std::string key() const { return contest == main_slug ? slug : contest + "/" + slug; }
  const std::string& assignment() const { return rules.assignment; }
};

/// Returns the problem with this slug, or null if there is none. It is const if the list is.
template <typename Problems>
auto* find_problem(Problems& problems, const std::string& slug) {
  const auto found = std::ranges::find(problems, slug, &ContestProblem::slug);
  return found == problems.end() ? nullptr : &*found;
}

/// These two return the parts of a ContestProblem::key().
std::string problem_slug_of(const std::string& key);
std::string contest_slug_of(const std::string& key);

struct Settings {
  std::string title;
  Kind kind = Kind::contest;
  Admission admission = Admission::everyone;
  std::optional<Instant> start;  ///< If absent, the contest has always been open.
  /// If absent, the contest never ends. A submission made exactly at the end is late.
  std::optional<Instant> end;
  /// The results of submissions made from this time on are hidden from other contestants.
  std::optional<Instant> freeze;
  /// If present, each participant starts a clock of their own, which runs for this long.
  std::optional<Milliseconds> window;
  /// If absent, scoring is `fastest` when every problem ranks by speed, and `ioi` otherwise.
  std::optional<Scoring> scoring;
  Milliseconds penalty = std::chrono::minutes(20);
  Feedback feedback = Feedback::tests;
  bool registration = false;
  /// Whether submissions are still graded after the end. They do not count in the standings.
  bool late_submissions = false;
  /// Whether the problems can be practised after the end, and the contest taken virtually.
  bool practice = true;
  Role standings_for = Role::visitor;
  /// The ids of the allowed languages. If empty, the host's languages are allowed.
  std::vector<std::string> languages;
  Origin languages_origin;
  /// The limit applies to each contestant separately.
  Rate submission_rate{10, std::chrono::minutes(1)};
  Bytes source_limit = 256 * kibibyte;  ///< Can be set to at most 1 MiB.
  /// A submission to an output-only problem is refused if its files total more than this.
  Bytes outputs_limit = 16 * mebibyte;
};

/// Settings as the contest file would spell them, by key. See setting_texts.hpp.
using SettingTexts = std::map<std::string, std::string>;

/// What a contest's file said when it was last stored.
struct FileState {
  SettingTexts settings;
  std::vector<ContestProblem> problems;
  bool is_practice_site = false;  ///< There was no file, and practice_contest() stood for one.
};

struct Contest : Settings {
  Id id = main_contest;
  std::string slug = main_slug;
  std::int64_t version = 0;  ///< Grows with each stored change.
  std::vector<ContestProblem> problems;
  std::string join_code;
  bool is_freeze_lifted = false;
  std::optional<FileState> last_file;  ///< Absent if the contest was made in the browser.
  Affiliations affiliations;

  void set(Settings settings) { static_cast<Settings&>(*this) = std::move(settings); }
  ContestProblem* find(const std::string& problem) { return find_problem(problems, problem); }
  const ContestProblem* find(const std::string& problem) const {
    return find_problem(problems, problem);
  }
};

/// Returns whether the contest is a course, or has a problem with rules of its own.
bool has_grades(const Contest& contest);

/// Throws UsageError, with a suggestion, if the contest has no such assignment.
void require_assignment(const Contest& contest, const std::string& assignment);

/// Returns the slugs of an assignment's problems. Throws UsageError if there is no such assignment.
std::vector<std::string> slugs_in(const Contest& contest, const std::string& assignment);

constexpr std::size_t most_problems = 200;

/// The stages of a contest. The contest is still running during `frozen`.
enum class Phase { before, running, frozen, over };

/// Returns the stage by the contest's own times. See member.hpp for one participant's.
Phase phase_at(const Settings& contest, Instant time);

std::string to_string(Phase phase);
std::string to_string(Kind kind);
std::string to_string(Scoring scoring);
std::string to_string(Admission admission);
std::string to_string(Feedback feedback);
std::string to_string(Role role);

/// Returns the role with this name, if it is contestant, assistant or owner.
std::optional<Role> member_role_named(const std::string& name);

/// Returns the label for the problem at `index`: "A" for 0, "Z" for 25, "AA" for 26.
std::string default_label(std::size_t index);

/// Returns the first default label that none of `problems` has.
std::string free_label(const std::vector<ContestProblem>& problems);

/// Returns an archive of these problems that has no start or end, and lets anyone register.
Contest practice_contest(const std::vector<std::string>& slugs);

}  // namespace arbitro::contest
