// The topics that an event stream can subscribe to. Each names a group of recipients.
#pragma once

#include <string>

#include "contest/user.hpp"

namespace arbitro::web::topic {

constexpr const char* everybody = "everybody";

inline std::string user(contest::Id id) { return "user:" + std::to_string(id); }

// The topics below reach only the streams of one contest.
inline std::string watchers(contest::Id contest) { return "contest:" + std::to_string(contest); }
inline std::string members(contest::Id contest) { return watchers(contest) + ":members"; }
/// The members who need not start a clock before they may read about a problem.
inline std::string readers(contest::Id contest) { return watchers(contest) + ":readers"; }
inline std::string staff(contest::Id contest) { return watchers(contest) + ":staff"; }
/// The readers of the Contest API's event feed.
inline std::string feed(contest::Id contest) { return watchers(contest) + ":feed"; }
inline std::string public_standings(contest::Id contest) {
  return watchers(contest) + ":standings";
}
inline std::string member(contest::Id contest, contest::Id id) {
  return watchers(contest) + ":" + user(id);
}

}  // namespace arbitro::web::topic
