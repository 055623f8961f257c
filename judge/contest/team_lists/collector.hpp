// Checks and gathers what the readers of the different formats find.
#pragma once

#include <map>
#include <set>

#include "contest/team_lists/team_list.hpp"

namespace arbitro::contest {

/// Gathers errors, so that they can be reported together.
class Mistakes {
 public:
  /// Throws them all once there are 100.
  void add(Diagnostic mistake);
  void throw_if_any() const;

 private:
  std::vector<Diagnostic> all_;
};

/// Every function throws PackageError at once if the list goes over a limit.
class TeamCollector {
 public:
  void refuse(Diagnostic mistake) { mistakes_.add(std::move(mistake)); }
  void warn(Diagnostic warning) { list_.warnings.push_back(std::move(warning)); }

  void add_organization(const FileLine& at, Organization organization);
  void add_group(const FileLine& at, Group group, bool is_hidden);
  void add_team(TeamEntry team, bool is_hidden = false);
  /// Adds one of the ICPC's accounts. Its team may come later, or not at all.
  void add_account(LoginEntry login, const std::string& type, const std::string& team_id);

  /// Throws if there are more than `most` of something.
  static void require_at_most(const FileLine& at, std::size_t count, std::size_t most,
                              const char* what);

  /// Throws PackageError if anything was refused.
  TeamList finish();

 private:
  void check(const FileLine& at, const std::string& what, const std::optional<std::string>& cause);
  void check_id(const FileLine& at, const std::string& what, const std::string& id);
  void check_text(const FileLine& at, const std::string& what, const std::string& text);
  void check_details(const FileLine& at, Organization& organization);
  void check_login(const LoginEntry& login);
  /// Refuses the second thing of one `kind` with this key, ignoring case.
  void require_first(const FileLine& at, const std::string& kind, const std::string& key);
  void attach_accounts();
  void mark_hidden_teams();
  void warn_of_similar_names();

  TeamList list_;
  Mistakes mistakes_;
  std::map<std::pair<std::string, std::string>, FileLine> seen_;
  std::vector<std::pair<std::string, LoginEntry>> team_accounts_;
  std::set<std::string> hidden_groups_;
  std::set<std::string> hidden_teams_;
  std::vector<std::string> skipped_accounts_;
  std::size_t logins_ = 0;
};

/// Thrown to end the reading of all the files.
struct TooManyMistakes : PackageError {
  using PackageError::PackageError;
};

/// Returns a cell or a value with single spaces, and with its accents joined to their letters.
std::string listed_text(std::string_view text);

/// Returns the meaning of a text such as "yes", "FALSE" or "x", or nullopt if it is unclear.
std::optional<bool> yes_or_no(const std::string& text);

}  // namespace arbitro::contest
