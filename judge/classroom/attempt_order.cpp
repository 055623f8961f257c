#include "classroom/attempt_order.hpp"

#include <algorithm>

#include "base/text/folding.hpp"
#include "base/text/text.hpp"

namespace arbitro::classroom {
namespace {

std::string numbers_in(const HandIn& hand_in) {
  std::string name = Path(hand_in.main_file().own_path).replace_extension();
  std::ranges::replace_if(name, std::not_fn(is_digit), ' ');
  return join(words_of(name), " ");
}

}  // namespace

std::string without_numbers(const HandedFile& file) {
  std::string name = lower_case(Path(file.own_path).replace_extension().native());
  std::erase_if(name,
                [](char byte) { return !is_part_of_word(byte) || is_digit(byte) || byte == 'v'; });
  return name;
}

bool move_latest_to_end(std::span<HandIn> latest) {
  const auto narrow_by = [&](const auto& key) {
    std::ranges::stable_sort(latest, naturally_before, key);
    latest = latest.last(std::ranges::count(latest, key(latest.back()), key));
    return latest.size() == 1;
  };
  const auto is_unlikely = [](const HandIn& one) { return one.likelihood == Likelihood::low; };
  const auto likely = std::ranges::stable_partition(latest, is_unlikely);
  if (!likely.empty()) latest = latest.last(likely.size());
  if (latest.empty() || narrow_by([](const HandIn& one) { return one.main_file().attempt; }))
    return true;
  const auto alike = [&](const HandIn& one) {
    return are_versions(one.main_file(), latest[0].main_file());
  };
  if (std::ranges::all_of(latest, alike) && narrow_by(numbers_in)) return true;
  const auto time_of = [](const HandIn& one) { return last_write_time(one.main_file().path); };
  std::ranges::stable_sort(latest, {}, time_of);
  // Times within 2 s count as a tie, as files copied or unpacked together differ by less.
  const auto recently = time_of(latest.back()) - std::chrono::seconds(2);
  while (latest.size() > 1 && time_of(latest.front()) < recently) latest = latest.subspan(1);
  std::ranges::stable_sort(latest, naturally_before,
                           [](const HandIn& one) { return one.main_file().own_path; });
  std::ranges::stable_sort(latest, {}, &HandIn::likelihood);
  return latest.size() == 1;
}

}  // namespace arbitro::classroom
