#include "db/changes.hpp"

#include "db/sql.hpp"

namespace arbitro::db {

ChangeFeed::ChangeFeed(Database& database) : listener_(database.backend().listen()) {}

ChangeFeed::~ChangeFeed() = default;

std::vector<Change> ChangeFeed::wait(Milliseconds patience, const std::stop_token& stop) {
  return listener_->wait(patience, stop);
}

}  // namespace arbitro::db
