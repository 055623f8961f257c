// The actions of `arbitro contest`, and what they share.
#pragma once

#include "cli/site/contest/import_options.hpp"
#include "cli/site/contest/team_options.hpp"
#include "cli/site/location.hpp"
#include "service/results.hpp"

namespace arbitro::cli {

/// All that follows the action on the command line.
struct ContestArguments {
  std::vector<std::string> words;
  DatabaseOptions site;
  std::optional<Path> link_root;
  std::optional<contest::Role> role;
  TeamOptions team;
  std::optional<Milliseconds> extension;
  std::string problem;
  std::string assignment;
  std::string folder;
  ImportOptions import;
  bool may_replace = false;
  bool is_dry_run = false;

  /// Throws unless `are_words_right`, and `usage` names every option that was given.
  void require_usage(bool are_words_right, const std::string& usage) const;
};

// storing.cpp
void add_contest(const Context& context, const ContestArguments& given);
void list_contests(const Context& context, const ContestArguments& given);

// participants.cpp
void enrol_users(const Context& context, const ContestArguments& given);
void list_teams(const Context& context, const ContestArguments& given);
void import_teams(const Context& context, const ContestArguments& given);
void extend_time(const Context& context, const ContestArguments& given);

// exporting.cpp
void write_contest_out(const Context& context, const ContestArguments& given);

/// Throws UsageError, with a suggestion, if there is no such contest.
contest::Contest contest_named(db::Database& database, const std::string& slug);

report::Json moves_json(const std::vector<service::Move>& moves);

/// Prints `json` if that was asked for, and otherwise `text`.
void print_outcome(const Context& context, const report::Json& json, const std::string& text);

}  // namespace arbitro::cli
