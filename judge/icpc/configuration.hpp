// Makes the objects that describe a contest: from the contest itself to its teams and its state.
#pragma once

#include <set>

#include "icpc/setting.hpp"

namespace arbitro::icpc {

std::string contest_json(const service::LoadedContest& loaded);

/// The last two times of a contest's state. Only an exported feed has them, because on a site a
/// rejudge is always possible.
struct Conclusion {
  std::optional<Instant> finalized;
  std::optional<Instant> end_of_updates;
};

std::string state_json(const Setting& setting, const Conclusion& conclusion = {});

struct Inventory {
  std::vector<Language> languages;
  /// The languages of the listed submissions, which stay listed even if they are not allowed now.
  std::set<std::string> used_languages;
  std::map<std::string, std::size_t> test_counts;  ///< By a problem's slug.
};

void add_configuration(std::vector<FeedObject>& objects, const Setting& setting,
                       const Inventory& inventory);

}  // namespace arbitro::icpc
