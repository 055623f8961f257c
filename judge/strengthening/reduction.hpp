// Makes the inputs that show gaps fewer and smaller.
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

/// If the time runs out, both methods leave the groups valid, though not as small.
class Reduction {
 public:
  Reduction(Trials& trials, const InputSource& inputs, const Deadline& deadline,
            std::size_t threads)
      : trials_(trials), inputs_(inputs), deadline_(deadline), threads_(threads) {}

  /// Moves each witness to the first group on whose input its suspect fails too, and removes the
  /// groups that become empty. Returns whether it had enough time.
  bool merge(std::vector<WitnessGroup>& groups) const;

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
