// Makes the awards, by the rules of the ICPC's requirements for a contest control system.
#pragma once

#include "icpc/setting.hpp"

namespace arbitro::icpc {

/// Adds what these ranked standings award, for readers of these `kinds`.
void add_awards(std::vector<FeedObject>& objects, const contest::Standings& standings, int kinds);

}  // namespace arbitro::icpc
