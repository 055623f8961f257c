// Picks few inputs that close all the gaps, and finds a small input that shows each gap.
#pragma once

#include "strengthening/trials.hpp"

namespace arbitro::strengthening {

/// An input on which a suspect fails, although it passes the target's tests.
struct Witness {
  Suspect* suspect = nullptr;
  std::size_t target = 0;
  CasePointer input;
  Judgement judgement;
};

/// Witnesses that have the same input.
using WitnessGroup = std::vector<Witness>;

/// Groups the witnesses by input, the largest input first.
std::vector<WitnessGroup> grouped_by_input(const std::vector<Witness>& witnesses);

/// If the time runs out, both methods leave valid witnesses, though less reduced.
class Reduction {
 public:
  Reduction(Trials& trials, const InputSource& inputs, const Deadline& deadline,
            std::size_t threads)
      : trials_(trials), inputs_(inputs), deadline_(deadline), threads_(threads) {}

  /// Moves each witness to the largest input on which its suspect fails, among `candidates` and the
  /// witnesses' own. Few inputs then remain, and a large one makes a better test than a small one,
  /// because it catches more programs that were not suspects. Returns whether it had enough time.
  bool merge(std::vector<Witness>& witnesses, std::vector<CasePointer> candidates) const;

  /// Gives each group a smaller input on which all of its suspects still fail, if it finds one.
  /// Returns whether it had enough time.
  bool shrink(std::vector<WitnessGroup>& groups, std::uint64_t seed, Progress& progress) const;

 private:
  std::optional<Witness> moved_to(const Witness& witness, const CasePointer& input) const;
  bool try_smaller(WitnessGroup& group, Dice& dice) const;

  Trials& trials_;
  const InputSource& inputs_;
  const Deadline& deadline_;
  std::size_t threads_;
};

}  // namespace arbitro::strengthening
