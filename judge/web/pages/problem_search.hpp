// Searches a list of problems by the query's fields `q`, `tag` and `show`.
#pragma once

#include <map>

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns text in the form in which searches compare it: without case or accents, in any script.
std::string searchable(std::string_view text);

class ProblemSearch {
 public:
  /// `path` is the URL of the list.
  ProblemSearch(const Visit& visit, std::string path);

  /// Returns whether the problem is to be listed, and counts its tags. Every word of the search
  /// must occur in its slug, its title, its tags or `more_text`.
  bool admits(const SiteProblem& problem, bool is_solved, const std::string& more_text = "");

  /// Returns the values for site/parts/search, with the tags of all problems given to admits().
  views::Values form() const;
  /// Returns a link for each of the problem's tags.
  views::List tags_of(const SiteProblem& problem) const;

 private:
  const Visit& visit_;
  std::string path_;
  std::vector<std::string> words_;
  std::string tag_;
  std::map<std::string, std::string>
      tags_;  ///< The first spelling of each, by its case-folded form.
};

}  // namespace arbitro::web
