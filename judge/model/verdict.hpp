#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/score.hpp"

namespace arbitro::inline model {

enum class Verdict { AC, PA, WA, TLE, MLE, OLE, RTE, CE, JE, SKIP };

constexpr std::array<std::string_view, 10> verdict_names{"AC",  "PA",  "WA", "TLE", "MLE",
                                                         "OLE", "RTE", "CE", "JE",  "SKIP"};

inline std::string to_string(Verdict verdict) {
  return std::string(verdict_names[static_cast<std::size_t>(verdict)]);
}

/// The inverse of to_string().
constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t index = 0; index < verdict_names.size(); ++index) {
    if (verdict_names[index] == name) return static_cast<Verdict>(index);
  }
  return std::nullopt;
}

/// Whether the checker let the output pass, if not for full marks.
constexpr bool is_accepted(Verdict verdict) {
  return verdict == Verdict::AC || verdict == Verdict::PA;
}

/// Among the four verdicts that Kattis's format knows.
constexpr Verdict coarsened(Verdict verdict) {
  if (verdict == Verdict::PA) return Verdict::AC;
  if (verdict == Verdict::MLE) return Verdict::RTE;
  return verdict == Verdict::OLE ? Verdict::WA : verdict;
}

/// What one output, or one attempt to produce it, is worth.
struct Judgement {
  Verdict verdict = Verdict::SKIP;
  Score score;  ///< A share of the test's worth: from 0 to 1, or more if a CMS checker says so.
  std::string message;
  std::optional<Score> points;  ///< The checker's own number, where there is no most to divide by.
};

}  // namespace arbitro::inline model
