// A Visit is one request as its handler receives it: already routed, authenticated and checked
// against the route's access rule.
#pragma once

#include "base/text/translatable.hpp"
#include "db/site_identity.hpp"
#include "http/form.hpp"
#include "web/live/icpc_feeds.hpp"
#include "web/live/live_state.hpp"
#include "web/live/package_loader.hpp"
#include "web/live/similarity_cache.hpp"
#include "web/live/waiting_runs.hpp"
#include "web/password_cache.hpp"
#include "web/permissions.hpp"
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
  const StaticFiles files{setup.katex, setup.codemirror};
  LiveState live{setup, database, server};
  ContestCache& cache = live.cache();
  PackageLoader packages{setup, database, cache, server};
  SimilarityCache similarities{setup, database};
  IcpcFeeds icpc_feeds{setup, database, server};
  const std::string identity = db::site_identity(database);
  DiskMonitor disk{setup.data_disk};
  LoginGuard logins{setup.login_limits};
  PasswordCache passwords;
  Throttle registrations{{setup.login_limits.registrations_per_address, std::chrono::minutes(1)},
                         translatable("registrations from one address")};
  Throttle failed_callbacks{
      {setup.login_limits.failures_per_address, std::chrono::minutes(1)},
      translatable("failed logins through the login service from one address")};
  Throttle wrong_codes{{10, std::chrono::minutes(1)}, translatable("wrong join codes")};
  WaitingRuns runs{database, setup.runs.queue_length};
  Throttle user_runs{{setup.runs.runs_per_minute, std::chrono::minutes(1)}, translatable("runs")};
  Throttle jobe_runs{
      {setup.runs.jobe.value_or(JobeSetup()).runs_per_minute, std::chrono::minutes(1)},
      translatable("runs")};
};

struct Visit {
  Services& site;
  const http::Request& request;
  std::shared_ptr<const ContestList> contests;
  /// The contest that the request is about, or null. contest() and all that follows it need one.
  std::shared_ptr<const Snapshot> snapshot;
  std::optional<contest::Member> stored_member;  ///< The team's, if the user is in one.
  /// The user or team for whom the sender submits and asks in the contest. It is 0 for a visitor.
  contest::Id participant_id = 0;
  /// The percent-decoded values of the {name} placeholders in the route's pattern.
  std::vector<std::string> parameters;
  std::string slug;  ///< The value of the placeholder {slug}, or empty if the route has none.
  http::Form query;
  http::Form form;
  std::optional<contest::User> user;
  /// The value of the session cookie. Before login it is a random value that belongs to no session.
  std::string secret;
  LoginEffects login;
  mutable std::map<contest::Id, std::optional<contest::User>> known_users;

  db::Database& database() const { return site.database; }
  /// Returns the id of the user, who must have logged in.
  contest::Id user_id() const { return user.value().id; }
  /// Looks a user up, at most once in a request. Returns null if the user has been deleted.
  const contest::User* find_user(contest::Id id) const;

  /// Makes the contest with this slug the one that the request is about, if there is one.
  void enter(const std::string& contest_slug);

  contest::Role role() const;
  bool is_admin() const { return user && user->is_admin; }
  bool is_owner() const { return role() >= contest::Role::owner; }
  bool is_staff() const { return role() >= contest::Role::assistant; }
  bool may(Access access) const { return !denial_of(access, *this); }

  /// Returns the route's first parameter as an id. Throws a 404 Denial if it is none.
  contest::Id id() const;

  const contest::Contest& contest() const { return snapshot->contest; }
  contest::Member member() const { return contest::member_or_default(contest(), stored_member); }
  /// Returns the sender's team, or else the sender, who must have logged in.
  contest::Participant participant() const;
  bool is_in_team() const { return user && participant_id != user->id && participant_id != 0; }
  /// These three are the sender's own, for the route's problem if it names one. The staff have the
  /// contest's times, and may always submit.
  contest::Period period() const;
  contest::Phase phase() const { return contest::phase_at(contest(), period(), request.received); }
  std::optional<contest::Mode> mode(bool as_practice) const;
  /// Returns the route's problem. Throws a 404 Denial if there is none, or it is hidden from the
  /// sender or has not opened.
  const SiteProblem& problem() const;
  /// Returns the ContestProblem::key() of the contest's problem with this slug.
  std::string key_of(const std::string& problem_slug) const;
};

/// Parses a positive integer id. Returns 0 if `text` is anything else.
contest::Id parse_id(std::string_view text);

/// Returns somebody's role in a contest, given their stored membership.
contest::Role role_in(const contest::Contest& contest, const std::optional<contest::User>& user,
                      const std::optional<contest::Member>& stored);

}  // namespace arbitro::web
