#include "report/similarity.hpp"

#include <algorithm>
#include <set>

#include "report/json/parts.hpp"

namespace arbitro::report {
namespace {

struct PairInProblem {
  const Similarities* result = nullptr;
  Similarities::Pair pair;
};

std::vector<PairInProblem> best_pairs(const SimilarityReport& report) {
  std::vector<PairInProblem> pairs;
  for (const Similarities& result : report.problems) {
    for (const Similarities::Pair& pair : result.pairs) pairs.push_back({&result, pair});
  }
  if (report.problems.size() == 1) return pairs;
  std::ranges::stable_sort(pairs, std::greater(),
                           [](const PairInProblem& one) { return one.pair.similarity; });
  std::set<std::pair<std::size_t, std::size_t>> seen;
  std::erase_if(pairs, [&](const PairInProblem& one) {
    const std::vector<Similarities::Work>& works = one.result->works;
    return !seen.emplace(works[one.pair.a].author, works[one.pair.b].author).second;
  });
  return pairs;
}

Json problem_or_null(const Similarities& result) {
  return result.problem.empty() ? Json() : Json(result.problem);
}

Json similar_pair_json(const Similarities& result, const Similarities::Pair& pair) {
  return {{"a", result.author_of(pair.a).entry}, {"b", result.author_of(pair.b).entry},
          {"similarity", pair.similarity},       {"problem", problem_or_null(result)},
          {"a_file", result.works[pair.a].file}, {"b_file", result.works[pair.b].file}};
}

/// Returns everything but the pairs.
Json similarity_summary_json(const SimilarityReport& report) {
  Json clusters = Json::array();
  Json skipped = Json::array();
  for (const Similarities& result : report.problems) {
    const auto entry_of = [&](std::size_t author) { return result.authors[author].entry; };
    for (const Similarities::Cluster& cluster : result.clusters) {
      clusters.push_back({{"members", array_of(cluster.authors, entry_of)},
                          {"similarity", cluster.highest},
                          {"problem", problem_or_null(result)}});
    }
    for (const SkippedFile& file : result.skipped)
      skipped.push_back({{"file", file.file}, {"reason", file.reason}});
  }
  const auto author_json = [](const Similarities::Author& author) {
    return Json{{"entry", author.entry}, {"name", author.name}};
  };
  return {{"format", format_version},
          {"layout", report.layout},
          {"min", report.problems.at(0).minimum},
          {"exhaustive", std::ranges::all_of(report.problems, &Similarities::is_exhaustive)},
          {"authors", array_of(report.problems.at(0).authors, author_json)},
          {"clusters", clusters},
          {"skipped", skipped}};
}

}  // namespace

std::string to_json(const SimilarityReport& report) {
  // There can be millions of pairs, which would take gigabytes as one tree. So they are written one
  // at a time, into the last member of the object.
  std::string text = dump(similarity_summary_json(report));
  text.resize(text.rfind("\n}"));
  text += ",\n  \"pairs\": [";
  const char* separator = "\n    ";
  for (const auto& [result, pair] : best_pairs(report)) {
    text += std::exchange(separator, ",\n    ");
    text += on_one_line(similar_pair_json(*result, pair));
  }
  text += "\n  ]\n}\n";
  return text;
}

}  // namespace arbitro::report
