#pragma once

#include "icpc/setting.hpp"

namespace arbitro::icpc {

/// Writes the feed as the staff see it, without tokens. If everybody's time is over and everything
/// is judged, its last event says that the results are final. There must be no objection to the
/// contest.
void write_feed_file(db::Database& database, const service::LoadedContest& loaded,
                     std::vector<Language> languages, const Path& file);

}  // namespace arbitro::icpc
