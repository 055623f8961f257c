// One request, as its handler gets it: routed, with its sender known and allowed in.
#pragma once

#include "http/form.hpp"
#include "web/permissions.hpp"
#include "web/reloader.hpp"
#include "web/static_files.hpp"
#include "web/throttle.hpp"

namespace arbitro::web {

/// What all requests share.
struct Services {
  Services(SiteSetup site_setup, db::Database& site_database, http::Server& site_server)
      : setup(std::move(site_setup)), database(site_database), server(site_server) {}

  const SiteSetup setup;
  db::Database& database;
  http::Server& server;
  const StaticFiles files{setup.katex};
  LiveState live{setup, database, server};
  Reloader reloader{setup, live, server};

  // No limit is by name alone, or anybody could lock a rival out.
  Throttle logins{{10, std::chrono::minutes(1)}, "logins for one name from one address"};
  Throttle failed_logins{{300, std::chrono::minutes(1)}, "failed logins from one address"};
  Throttle registrations{{60, std::chrono::minutes(1)}, "registrations from one address"};
};

struct Visit {
  Services& site;
  const http::Request& request;
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<std::string> parameters;  ///< What stands for the route's {names}, decoded.
  http::Form query;
  http::Form form;
  std::optional<contest::User> user;
  std::string secret;  ///< The cookie's value: a session's, or before the login just random.

  const contest::Contest& contest() const { return site.setup.contest; }
  db::Database& database() const { return site.database; }
  contest::Role role() const;
  bool is_admin() const { return role() == contest::Role::admin; }
  bool may(Access access) const { return !denial_of(access, role(), contest(), request.received); }
  contest::Phase phase() const { return contest::phase_at(contest(), request.received); }

  // Each of these goes by the first parameter, and throws a 404.
  contest::Id id() const;
  const SiteProblem& problem() const;

  /// Another's is as good as absent, except to an admin.
  contest::Submission submission() const;
};

/// 0 unless it is a whole number above 0.
contest::Id parse_id(std::string_view text);

/// The result as the visitor may see it. Brings the submission's summary into line with it.
std::optional<contest::Result> visible_result(const Visit& visit, contest::Submission& submission);

/// Those that the visitor may read, the last to change first.
std::vector<contest::Message> visible_messages(const Visit& visit);

/// Null if there is none, or if the visitor may not see the problems.
const SiteProblem* visible_problem(const Visit& visit, const std::string& slug);

/// The standings that the query asks for, as the visitor may see them.
std::shared_ptr<const Ranking> visible_ranking(const Visit& visit);

/// A page of the submissions that the query asks for, and that the visitor may see.
constexpr std::size_t submissions_per_page = 50;
std::vector<contest::Submission> visible_submissions(const Visit& visit);

}  // namespace arbitro::web
