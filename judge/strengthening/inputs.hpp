// Makes the new inputs on which suspects are tried. None of them is stored in the cache.
#pragma once

#include <mutex>

#include "authoring/recipe.hpp"
#include "strengthening/targets.hpp"
#include "strengthening/variation.hpp"

namespace arbitro::strengthening {

struct RunResult {
  Judgement judgement;
  Duration cpu{};

  bool passed() const { return judgement.verdict == Verdict::AC; }
};

/// An input with its answer: one of the problem's tests, or a new one.
struct Case {
  grading::TestData data;
  GeneratorLine line;
  std::set<std::size_t> targets;  ///< The indices of the targets that it is known to be valid for.
  std::mutex mutex;
  std::map<std::size_t, RunResult> right_runs;  ///< By the index of the right solution.

  std::string command() const;
};
using CasePointer = std::shared_ptr<Case>;

struct GeneratorRecipe {
  Program generator;
  authoring::Recipe recipe;
};

class InputSource {
 public:
  /// Throws UsageError if the problem has no generator command to start from.
  InputSource(grading::JuryPrograms& jury, const grading::TestSet& tests,
              const std::vector<Target>& targets, const std::optional<GeneratorRecipe>& recipe,
              std::uint64_t seed);

  enum class Aim { variety, size };

  /// Tries `count` more commands, and returns the valid inputs that are new. The result depends
  /// only on the seed and the earlier calls. Throws Cancelled after a stop request.
  std::vector<CasePointer> next(std::size_t count, Aim aim, const std::stop_token& stop);

  /// Tries one command that is like the one for `from`. Returns null unless the input is smaller,
  /// and valid for all of `targets`. Thread-safe.
  CasePointer smaller(const Case& from, const std::set<std::size_t>& targets, Dice& dice,
                      const std::stop_token& stop) const;

  /// Returns why the first of the commands that gave no input failed.
  const std::string& first_rejection() const { return first_rejection_; }

 private:
  struct Draft;

  Draft draw(Aim aim);
  void generate(Draft& draft, Bytes largest, const std::stop_token& stop) const;
  bool validate(Draft& draft, std::size_t target) const;
  void complete(Draft& draft, const std::stop_token& stop) const;
  void answer(Draft& draft, const std::stop_token& stop) const;

  grading::JuryPrograms& jury_;
  const grading::TestSet& tests_;
  const std::vector<Target>& targets_;
  const std::optional<GeneratorRecipe>& recipe_;
  std::vector<GeneratorLine> lines_;
  std::vector<std::vector<GeneratorLine>> lines_by_target_;
  /// For each target, the largest valid input so far. Varying it leads to the subtask's limits.
  std::vector<std::pair<Bytes, GeneratorLine>> largest_;
  LineVariation variation_;
  Dice dice_;
  Bytes size_limit_ = 16 * mebibyte;
  std::size_t drawn_ = 0;
  std::set<std::string> seen_;  ///< Commands, and the digests of inputs.
  std::string first_rejection_;
};

}  // namespace arbitro::strengthening
