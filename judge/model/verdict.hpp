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

/// Returns the verdict with this name, such as "WA", or nullopt if there is none.
constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t index = 0; index < verdict_names.size(); ++index) {
    if (verdict_names[index] == name) return static_cast<Verdict>(index);
  }
  return std::nullopt;
}

/// Returns whether the checker accepted the output, with full or partial marks.
constexpr bool is_accepted(Verdict verdict) {
  return verdict == Verdict::AC || verdict == Verdict::PA;
}

/// Maps a test's verdict to one of the four that the Kattis format has: AC, WA, TLE and RTE.
constexpr Verdict to_kattis_verdict(Verdict verdict) {
  if (verdict == Verdict::PA) return Verdict::AC;
  if (verdict == Verdict::MLE) return Verdict::RTE;
  return verdict == Verdict::OLE ? Verdict::WA : verdict;
}

/// The verdict and score of one output, or of a run that failed to produce an output.
struct Judgement {
  Verdict verdict = Verdict::SKIP;
  /// The fraction of the test's points earned, from 0 to 1. A CMS checker may give more than 1.
  Score score;
  std::string message;
  /// The number that the checker reported. After apply_points_rule(), it is kept only if the test
  /// has no maximum by which to turn it into a fraction.
  std::optional<Score> points;
  /// If present, `message` is for judges only, and contestants see this in its place.
  std::optional<std::string> public_message;
};

}  // namespace arbitro::inline model
