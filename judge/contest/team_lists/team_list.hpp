// Reads teams and their logins from a spreadsheet, and from the ICPC's files of teams, groups,
// organisations and accounts. Nothing here knows what a site has stored.
#pragma once

#include "base/text/legacy_encoding.hpp"
#include "contest/contest.hpp"
#include "contest/team.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {

constexpr std::size_t most_listed_logins = 4 * most_teams;
/// The size of all the files of one import together.
constexpr Bytes largest_team_lists = 8 * mebibyte;

struct FileLine {
  std::string file;
  int line = 0;

  Diagnostic says(std::string message, std::string remedy = "") const {
    return {file, line, std::move(message), std::move(remedy)};
  }
};

struct LoginEntry {
  FileLine at;
  /// Any of its texts may be empty. With neither of the names, this is the team's own login.
  NewUser user;
  Role role = Role::contestant;
};

/// A team as a file gives it. An absent detail is one that the file does not mention.
struct TeamEntry {
  FileLine at;
  std::string id;    ///< If this is empty, the name identifies the team.
  std::string name;  ///< If this is empty, the file refers to a team that it does not describe.
  std::optional<std::string> label;
  std::optional<std::string> location;
  std::optional<std::string> icpc_id;
  std::optional<bool> is_unofficial;
  /// An organisation or a group may have only its id, or only its names. An organisation with
  /// neither means that the team has none.
  std::optional<Organization> organization;
  std::optional<std::vector<Group>> groups;
  std::vector<LoginEntry> logins;
};

struct TeamList {
  Affiliations affiliations;
  std::vector<TeamEntry> teams;
  std::vector<LoginEntry> staff;
  std::vector<Diagnostic> warnings;  ///< What was skipped, or read in a way that may surprise.
};

struct TeamFile {
  std::string name;
  std::string bytes;
};

/// Reads the files as one list. An ICPC file's name says what it holds. Throws a PackageError that
/// lists the errors of all the files, with their lines.
TeamList parse_team_files(const std::vector<TeamFile>& files, const LegacyEncoding& encoding = {});

/// Returns the form in which an account's team id is compared if no team has it exactly, so that
/// the account "team007" finds the team "7".
std::string without_leading_zeros(const std::string& id);

}  // namespace arbitro::contest
