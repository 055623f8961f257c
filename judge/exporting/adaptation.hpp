// Makes a problem's checker, interactor and validators work under another judge's protocol.
//
// A program that already does so is left as it is. One that is written with Arbitro's header
// libraries only needs a macro. Any other is combined with one of the files in adapters/.
#pragma once

#include <optional>
#include <string>

#include "exporting/program_text.hpp"

namespace arbitro::exporting {

/// How an adapter reports the score of a test. adapters/protocol_adapter.h explains the fields.
struct ScoreRule {
  enum class Partial { keep, reject, forbid };

  Partial partial = Partial::keep;
  Score full = 1;
  std::optional<Score> worth;

  /// Returns the argument that makes an adapter use this rule instead of its own.
  std::string argument() const;
  bool operator==(const ScoreRule&) const = default;
};

struct Adaptation {
  Protocol protocol = Protocol::testlib;  ///< That of the judge.
  ScoreRule rule;
  /// Arguments to build into the program, for a judge that cannot pass any.
  std::vector<std::string> arguments;
  /// The program needs an adapter even if it follows the protocol, because its scores would be
  /// misread or it must understand ScoreRule::argument().
  bool rescores = false;
  /// The judge treats a partial score as an error, so Partial::forbid needs no adapter.
  bool judge_forbids_partial = false;
};

/// Returns the problem's checker. If it has none, returns a program that does its comparison.
ProgramText adapted_checker(const Plan& plan, const Adaptation& adaptation);

/// Returns the interactor or manager. Under the Kattis protocol, which has only one program, the
/// result includes the checker that judges the interactor's output file.
ProgramText adapted_interactor(const Plan& plan, const Adaptation& adaptation);

/// Returns nullopt, with a warning, if the validator cannot be adapted.
std::optional<ProgramText> adapted_validator(const Plan& plan, const Program& validator,
                                             Protocol protocol);

/// Returns the adaptation for a judge that calls the checker in the same way on all tests. Tests
/// for which that is wrong are recorded as a loss.
Adaptation uniform_adaptation(const Plan& plan, Protocol protocol, ScoreRule::Partial partial);

/// Records a loss unless all tests have the same built-in comparison, and returns it.
Comparison uniform_comparison(const Plan& plan);

}  // namespace arbitro::exporting
