#include "web/pages/problem_search.hpp"

#include <algorithm>

#include "base/text/folding.hpp"
#include "base/text/name_words.hpp"
#include "base/text/text.hpp"
#include "web/addresses.hpp"
#include "web/pages/forms.hpp"

namespace arbitro::web {

std::string searchable(std::string_view text) { return join(unaccented_words(text), " "); }

ProblemSearch::ProblemSearch(const Visit& visit, std::string path)
    : visit_(visit),
      path_(std::move(path)),
      words_(unaccented_words(visit.query.value("q"))),
      tag_(case_folded(visit.query.value("tag"))) {}

bool ProblemSearch::admits(const SiteProblem& problem, bool is_solved,
                           const std::string& more_text) {
  bool has_tag = tag_.empty();
  for (const std::string& tag : problem.entry.tags) {
    const std::string folded = case_folded(tag);
    tags_.emplace(folded, tag);
    has_tag = has_tag || folded == tag_;
  }
  if (!has_tag || visit_.query.value("show") == (is_solved ? "unsolved" : "solved")) return false;
  if (words_.empty()) return true;
  const std::string text = searchable(
      join({problem.slug(), problem.title(), join(problem.entry.tags, " "), more_text}, " "));
  return std::ranges::all_of(words_, [&](const std::string& word) { return contains(text, word); });
}

views::Values ProblemSearch::form() const {
  const std::string show = visit_.query.value("show");
  return {
      {"action", path_},
      {"sought", visit_.query.value("q")},
      {"tag_options",
       views::list_of(tags_,
                      [&](const auto& tag) { return option_values(tag.first, tag.second, tag_); })},
      {"show_options", views::List{option_values("solved", views::phrase("Solved"), show),
                                   option_values("unsolved", views::phrase("Not solved"), show)}}};
}

views::List ProblemSearch::tags_of(const SiteProblem& problem) const {
  return views::list_of(problem.entry.tags, [&](const std::string& tag) {
    return views::Values{{"address", address_with(path_, {}, "tag", tag)}, {"label", tag}};
  });
}

}  // namespace arbitro::web
