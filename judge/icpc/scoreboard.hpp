#pragma once

#include "icpc/setting.hpp"

namespace arbitro::icpc {

using SubmissionTimes = std::map<contest::Id, Instant>;

/// Returns the official rows of ranked standings as a scoreboard. Only standings by score need
/// `times`.
std::string scoreboard_json(const Setting& setting, const contest::Standings& standings,
                            const SubmissionTimes& times);

}  // namespace arbitro::icpc
