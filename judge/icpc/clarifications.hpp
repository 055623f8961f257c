// Makes the clarifications for a message. A question with its answer gives two.
#pragma once

#include "contest/message.hpp"
#include "icpc/setting.hpp"

namespace arbitro::icpc {

/// Returns the id of the answer to a question. The question's own id is its number.
inline std::string reply_id_of(contest::Id message) { return std::to_string(message) + "-reply"; }

void add_clarifications(std::vector<FeedObject>& objects, const Setting& setting,
                        const contest::Message& message);

}  // namespace arbitro::icpc
