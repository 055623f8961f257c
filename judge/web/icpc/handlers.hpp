// The handlers of the ICPC Contest API. docs/icpc.md describes it.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

http::Response icpc_information(Visit& visit);
http::Response icpc_contests(Visit& visit);
http::Response icpc_contest(Visit& visit);
http::Response icpc_access(Visit& visit);
http::Response icpc_account(Visit& visit);
http::Response icpc_scoreboard(Visit& visit);
http::Response icpc_collection(Visit& visit);
http::Response icpc_object(Visit& visit);
http::Response icpc_problem_file(Visit& visit);
http::Response icpc_submission_files(Visit& visit);

http::Response icpc_event_feed(Visit& visit);

http::Response icpc_change_contest(Visit& visit);
http::Response icpc_submit(Visit& visit);
Bytes icpc_submission_body_limit(const Visit& visit);
http::Response icpc_clarify(Visit& visit);

}  // namespace arbitro::web
