#include "classroom/path_pattern.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {

PathPattern::PathPattern(const std::string& pattern, std::vector<std::string> problems)
    : problems_(std::move(problems)) {
  const std::vector<std::string> fields{"{student}", "{problem}", "{attempt}", "{id}"};
  for (std::size_t at = 0; at < pattern.size(); at += parts_.back().size()) {
    std::size_t length = pattern.compare(at, 2, "**") == 0 ? 2 : 1;
    if (pattern[at] == '{') length = std::min(pattern.find('}', at), pattern.size() - 1) + 1 - at;
    parts_.push_back(pattern.substr(at, length));
    if (pattern[at] == '{' && std::ranges::count(fields, parts_.back()) == 0) {
      throw UsageError("--pattern has no field " + quoted_excerpt(parts_.back()) + "; " +
                       suggest(parts_.back(), fields));
    }
  }
  if (std::ranges::count(parts_, "{student}") != 1 || pattern.size() > 500) {
    throw UsageError(
        "--pattern must have {student} once, and at most 500 bytes, as in '{student}_*.*'");
  }
}

/// A backtracking match of one path. Each field or wildcard tries its shortest match first.
struct PathPattern::Search {
  const PathPattern& pattern;
  const std::string& path;
  Ownership owner;
  std::set<std::pair<std::size_t, std::size_t>> dead_ends;

  bool take(const std::string& part, const std::string& text) {
    if (part == "{problem}")
      return (owner.problem = problem_named(text, pattern.problems_)).has_value();
    if (part == "{student}") owner.student = text;
    if (part == "{attempt}") owner.attempt = text;
    if (part == "{id}") owner.id = text;
    return part.starts_with('*') || !text.empty();
  }

  bool matches(std::size_t index, std::size_t at) {
    if (index == pattern.parts_.size()) {
      const bool whole = at == path.size();
      if (!whole && path[at] != '/' && path[at - 1] != '/') return false;
      owner.own_path = whole ? path.substr(path.rfind('/') + 1)
                             : path.substr(std::min(path.find_first_not_of('/', at), path.size()));
      return true;
    }
    if (!dead_ends.emplace(index, at).second) return false;
    const std::string& part = pattern.parts_[index];
    if (!part.starts_with('{') && !part.starts_with('*')) {
      return lower_case(path.substr(at, 1)) == lower_case(part) && matches(index + 1, at + 1);
    }
    const std::size_t last = part == "**" ? path.size() : std::min(path.find('/', at), path.size());
    for (std::size_t end = at; end <= last; ++end) {
      if (take(part, path.substr(at, end - at)) && matches(index + 1, end)) return true;
    }
    return false;
  }
};

std::optional<Ownership> PathPattern::ownership_of(const std::string& path) const {
  Search search{*this, path, {.layout = std::string(pattern_layout)}};
  return search.matches(0, 0) ? std::optional(search.owner) : std::nullopt;
}

}  // namespace arbitro::classroom
