// A Visit is one request as its handler receives it: already routed, authenticated and checked
// against the route's access rule. The visible_ functions return only the data that the request's
// sender may see.
#pragma once

#include "http/form.hpp"
#include "web/permissions.hpp"
#include "web/reloader.hpp"
#include "web/static_files.hpp"
#include "web/throttle.hpp"

namespace arbitro::web {

/// The long-lived objects that all requests share.
struct Services {
  Services(SiteSetup site_setup, db::Database& site_database, http::Server& site_server)
      : setup(std::move(site_setup)), database(site_database), server(site_server) {}

  const SiteSetup setup;
  db::Database& database;
  http::Server& server;
  const StaticFiles files{setup.katex};
  LiveState live{setup, database, server};
  Reloader reloader{setup, live, server};

  // Every limit includes the client's address. With a limit on the user name alone, anybody could
  // lock a rival out by failing to log in under the rival's name.
  Throttle logins{{10, std::chrono::minutes(1)}, "logins for one name from one address"};
  Throttle failed_logins{{300, std::chrono::minutes(1)}, "failed logins from one address"};
  Throttle registrations{{60, std::chrono::minutes(1)}, "registrations from one address"};
};

struct Visit {
  Services& site;
  const http::Request& request;
  std::shared_ptr<const Snapshot> snapshot;
  /// The percent-decoded values of the {name} placeholders in the route's pattern.
  std::vector<std::string> parameters;
  http::Form query;
  http::Form form;
  std::optional<contest::User> user;
  /// The value of the session cookie. Before login it is a random value that belongs to no session.
  std::string secret;

  const contest::Contest& contest() const { return site.setup.contest; }
  db::Database& database() const { return site.database; }
  contest::Role role() const;
  bool is_admin() const { return role() == contest::Role::admin; }
  bool may(Access access) const { return !denial_of(access, role(), contest(), request.received); }
  contest::Phase phase() const { return contest::phase_at(contest(), request.received); }

  // id(), problem() and submission() interpret the route's first parameter. Each throws a 404
  // Denial if the parameter is invalid, or names a problem or submission that does not exist.
  contest::Id id() const;
  const SiteProblem& problem() const;

  /// Also throws the 404 for another user's submission, unless the visitor is an admin.
  contest::Submission submission() const;
};

/// Parses a positive integer id. Returns 0 if `text` is anything else.
contest::Id parse_id(std::string_view text);

/// Returns the submission's result without the details that the visitor may not see, or nullopt if
/// there is no result yet. Also updates `submission.summary` to match that result.
std::optional<contest::Result> visible_result(const Visit& visit, contest::Submission& submission);

/// Returns the messages that the visitor may read, most recently changed first.
std::vector<contest::Message> visible_messages(const Visit& visit);

/// Returns the problem with this slug, or null if it does not exist or the visitor may not see it.
const SiteProblem* visible_problem(const Visit& visit, const std::string& slug);

/// Returns the standings of the board that the query selects, as the visitor may see them.
std::shared_ptr<const Ranking> visible_ranking(const Visit& visit);

/// The page size of visible_submissions(), which returns one page of the submissions that match the
/// query's filters and that the visitor may see.
constexpr std::size_t submissions_per_page = 50;
std::vector<contest::Submission> visible_submissions(const Visit& visit);

}  // namespace arbitro::web
