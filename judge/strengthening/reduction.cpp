#include "strengthening/reduction.hpp"

#include <algorithm>

namespace arbitro::strengthening {
namespace {

/// Shrinking an input ends after so many tries in a row without a smaller one.
constexpr int shrinking_patience = 40;

}  // namespace

std::vector<WitnessGroup> grouped_by_input(const std::vector<Witness>& witnesses) {
  std::vector<WitnessGroup> groups;
  std::map<const Case*, std::size_t> places;
  for (const Witness& witness : witnesses) {
    const auto [place, is_new] = places.try_emplace(witness.input.get(), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(witness);
  }
  std::ranges::stable_sort(groups, std::greater(), [](const WitnessGroup& group) {
    return group[0].input->data.input.size();
  });
  return groups;
}

std::optional<Witness> Reduction::moved_to(const Witness& witness, const CasePointer& input) const {
  if (!input->targets.contains(witness.target)) return std::nullopt;
  // Another thread may be using the same suspect for another target.
  Suspect suspect = *witness.suspect;
  if (trials_.passes_quickly(suspect, *input, deadline_.token())) return std::nullopt;
  const auto failure = trials_.failure(suspect, *input, deadline_.token());
  if (!failure) return std::nullopt;
  return Witness{witness.suspect, witness.target, input, *failure};
}

bool Reduction::merge(std::vector<Witness>& witnesses, std::vector<CasePointer> candidates) const {
  for (const Witness& witness : witnesses) {
    if (std::ranges::count(candidates, witness.input) == 0) candidates.push_back(witness.input);
  }
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const CasePointer& input) { return input->data.input.size(); });
  std::set<CasePointer> done;
  for (const CasePointer& input : candidates) {
    done.insert(input);
    const bool had_time = deadline_.for_each(witnesses.size(), threads_, [&](std::size_t index) {
      if (done.contains(witnesses[index].input)) return;
      if (const auto moved = moved_to(witnesses[index], input)) witnesses[index] = *moved;
    });
    if (!had_time) return false;
  }
  return true;
}

bool Reduction::try_smaller(WitnessGroup& group, Dice& dice) const {
  std::set<std::size_t> targets;
  for (const Witness& witness : group) targets.insert(witness.target);
  const CasePointer input = inputs_.smaller(*group[0].input, targets, dice, deadline_.token());
  if (!input) return false;
  WitnessGroup smaller;
  for (Witness& witness : group) {
    const auto moved = moved_to(witness, input);
    if (!moved) {
      // The suspect that is hardest to fail is tried first the next time.
      std::swap(witness, group[0]);
      return false;
    }
    smaller.push_back(*moved);
  }
  group = std::move(smaller);
  return true;
}

bool Reduction::shrink(std::vector<WitnessGroup>& groups, std::uint64_t seed,
                       Progress& progress) const {
  std::vector<Dice> dice;
  dice.reserve(groups.size());
  for (std::size_t index = 0; index < groups.size(); ++index) dice.emplace_back(seed + index);
  std::vector<int> patience(groups.size(), shrinking_patience);
  progress.begin("shrinking inputs", groups.size());
  // The groups take turns, so that all are shrunk somewhat if the time runs out.
  while (std::ranges::any_of(patience, [](int left) { return left > 0; })) {
    const bool had_time = deadline_.for_each(groups.size(), threads_, [&](std::size_t index) {
      int& left = patience[index];
      if (left == 0) return;
      left = try_smaller(groups[index], dice[index]) ? shrinking_patience : left - 1;
      if (left == 0) progress.step({});
    });
    if (!had_time) return false;
  }
  return true;
}

}  // namespace arbitro::strengthening
