#include "db/schema.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text/text.hpp"

namespace arbitro::db::sql {
namespace {

// docs/storage.md says what each table is for.
constexpr Migration first_schema = R"(
CREATE TABLE settings (name {bytes} PRIMARY KEY, value {bytes}) {strict};

CREATE TABLE users (
  id {id}, name {bytes}, folded_name {bytes} UNIQUE, display_name {bytes}, password_hash {bytes},
  is_admin {int}, is_suspended {int} DEFAULT 0) {strict};

CREATE TABLE secrets (
  id {id}, digest {bytes} UNIQUE, user_id {int} REFERENCES users, is_token {int},
  expires {int}) {strict};
CREATE INDEX secrets_by_user ON secrets (user_id, is_token, id);

CREATE TABLE messages (
  id {id}, asker {int}, problem {bytes}, question {bytes}, answer {bytes}, is_public {int},
  asked {int}, is_answered {int}, answered {int}, change_number {int}) {strict};
CREATE INDEX messages_by_change ON messages (change_number);
CREATE INDEX messages_by_asker ON messages (asker);
CREATE INDEX messages_by_audience ON messages (is_public);

CREATE TABLE files (digest {bytes} PRIMARY KEY, size {int}) {strict};
CREATE TABLE pieces (
  digest {bytes}, number {int}, content {bytes}, PRIMARY KEY (digest, number)) {strict};

CREATE TABLE revisions (
  problem {bytes}, number {int}, loaded {int}, package {bytes}, tests {bytes}, warnings {bytes},
  handout {bytes}, kit {bytes}, PRIMARY KEY (problem, number)) {strict};

CREATE TABLE submissions (
  id {id}, user_id {int} REFERENCES users, problem {bytes}, language {bytes}, filename {bytes},
  submitted {int}, result {int} DEFAULT 0, verdict {bytes}) {strict};
CREATE INDEX submissions_by_user ON submissions (user_id, id);
CREATE INDEX submissions_by_user_and_time ON submissions (user_id, submitted);
CREATE INDEX submissions_by_user_and_problem ON submissions (user_id, problem, id);
CREATE INDEX submissions_by_problem ON submissions (problem, id);
CREATE INDEX submissions_by_verdict ON submissions (verdict, id);
CREATE INDEX submissions_by_problem_and_verdict ON submissions (problem, verdict, id);

CREATE TABLE submitted_files (
  submission {int} REFERENCES submissions, number {int}, name {bytes}, content {bytes},
  PRIMARY KEY (submission, number)) {strict};

CREATE TABLE results (
  id {id}, submission {int}, graded {int}, worker {bytes}, revision {int}, rejudge {int},
  tests {bytes}, summary {bytes}) {strict};
CREATE INDEX results_by_submission ON results (submission, id);

CREATE TABLE reports (result {int} PRIMARY KEY, report {bytes}, exhibits {bytes}) {strict};
CREATE TABLE pictures (digest {bytes} PRIMARY KEY, content {bytes}) {strict};

CREATE TABLE rejudges (
  id {id}, started {int}, problem {bytes}, submission {int}, total {int}) {strict};
CREATE TABLE rejudged (
  submission {int}, rejudge {int}, old_result {int}, new_result {int} DEFAULT 0,
  state {int} DEFAULT 0, PRIMARY KEY (submission, rejudge)) {strict};
CREATE INDEX rejudged_by_state ON rejudged (rejudge, state, submission);

CREATE TABLE workers (
  id {id}, name {bytes}, languages {bytes}, slots {int}, sandbox {bytes}, heard {int},
  is_retired {int} DEFAULT 0) {strict};
CREATE INDEX workers_by_heard ON workers (heard);

CREATE TABLE jobs (
  submission {int} PRIMARY KEY, user_id {int}, problem {bytes}, language {bytes}, queued {int},
  is_rejudge {int}, rejudge {int} DEFAULT 0, next_rejudge {int} DEFAULT 0, due {int} DEFAULT 0,
  worker {int} DEFAULT 0, ticket {int} DEFAULT 0, faults {int} DEFAULT 0, lapses {int} DEFAULT 0,
  last_fault {bytes}) {strict};
CREATE INDEX jobs_in_line ON jobs (user_id, is_rejudge, language, submission) WHERE due = 0;
CREATE INDEX jobs_by_due ON jobs (is_rejudge, due) WHERE due > 0;

CREATE TABLE lines (
  user_id {int}, is_rejudge {int}, language {bytes}, place {int}, head {int},
  PRIMARY KEY (user_id, is_rejudge, language)) {strict};
CREATE INDEX lines_by_language ON lines (is_rejudge, language, place, head);
CREATE INDEX lines_by_place ON lines (place);
)";

// Everything that a site held before this migration belongs to contest 1, whose row is added when
// its file is next served. That is why the new `contest` columns are not foreign keys.
constexpr Migration many_contests = R"(
CREATE TABLE contests (
  id {int} PRIMARY KEY, slug {bytes} UNIQUE, version {int}, join_code {bytes} UNIQUE,
  state {bytes}, is_deleted {int} DEFAULT 0) {strict};
CREATE TABLE memberships (
  contest {int} REFERENCES contests, user_id {int} REFERENCES users, role {bytes}, joined {int},
  started {int}, virtual_start {int}, extra_time {bytes}, PRIMARY KEY (contest, user_id)) {strict};
CREATE INDEX memberships_by_user ON memberships (user_id, contest);
CREATE TABLE events (
  id {id}, happened {int}, action {bytes}, actor {int}, contest {int}, user_id {int},
  details {bytes}) {strict};
CREATE INDEX events_by_contest ON events (contest, id);
CREATE INDEX events_by_user ON events (user_id);
CREATE TABLE receipts (
  session {bytes}, form {bytes}, kind {bytes}, made {int}, content {bytes},
  PRIMARY KEY (session, form)) {strict};
CREATE INDEX receipts_by_age ON receipts (made);

ALTER TABLE users ADD id_number {bytes} DEFAULT {empty};
ALTER TABLE users ADD email {bytes} DEFAULT {empty};
ALTER TABLE users ADD is_deleted {int} DEFAULT 0;
CREATE INDEX deleted_users ON users (id) WHERE is_deleted = 1;
ALTER TABLE secrets ADD label {bytes} DEFAULT {empty};
ALTER TABLE secrets ADD made {int} DEFAULT 0;

ALTER TABLE messages ADD contest {int} DEFAULT 1;
ALTER TABLE messages ADD was_public {int} DEFAULT 0;
ALTER TABLE messages ADD is_withdrawn {int} DEFAULT 0;
UPDATE messages SET was_public = is_public;
DROP INDEX messages_by_audience;
CREATE INDEX messages_by_contest ON messages (contest);

ALTER TABLE submissions ADD contest {int} DEFAULT 1;
ALTER TABLE submissions ADD mode {int} DEFAULT 0;
ALTER TABLE submissions ADD graded_on {bytes} DEFAULT {empty};
UPDATE submissions SET graded_on = (SELECT tests FROM results WHERE results.id = result)
  WHERE result <> 0;
CREATE INDEX submissions_by_contest ON submissions (contest, id);
CREATE INDEX submissions_by_contest_and_user ON submissions (contest, user_id, id);
CREATE INDEX submissions_by_contest_and_verdict ON submissions (contest, verdict, id);
CREATE INDEX submissions_by_problem_and_tests ON submissions (problem, graded_on);

ALTER TABLE rejudges ADD contest {int} DEFAULT 1;
CREATE INDEX rejudges_by_contest ON rejudges (contest, id);
)";

constexpr Migration courses = R"(
ALTER TABLE memberships ADD adjustments {bytes} DEFAULT {empty};

CREATE TABLE comments (
  id {id}, submission {int} REFERENCES submissions, author {int} REFERENCES users,
  written {int}, content {bytes}) {strict};
CREATE INDEX comments_by_submission ON comments (submission, id);

CREATE TABLE identities (
  issuer {bytes}, subject {bytes}, user_id {int} REFERENCES users, linked {int},
  PRIMARY KEY (issuer, subject), UNIQUE (user_id, issuer)) {strict};
)";

// These tables hold nothing that must last, so site_tables() leaves them out of copies and backups.
constexpr Migration running_code = R"(
CREATE TABLE runs (
  id {int} PRIMARY KEY, server {int}, caller {bytes}, language {bytes}, turn {int}, queued {int},
  wanted_until {int}, ticket {int} DEFAULT 0, due {int} DEFAULT 0,
  is_answered {int} DEFAULT 0) {strict};
CREATE TABLE run_contents (
  run {int} PRIMARY KEY REFERENCES runs ON DELETE CASCADE, content {bytes}) {strict};

CREATE TABLE run_files (
  owner {bytes}, id {bytes}, size {int}, used {int}, content {bytes},
  PRIMARY KEY (owner, id)) {strict};
CREATE INDEX run_files_by_use ON run_files (used, size);
)";

// A team is a row of `users` whose `team_in` is its contest. See contest/team.hpp. A feed is made
// again from the other tables when it is read, so site_tables() leaves its tables out.
constexpr Migration teams = R"(
ALTER TABLE users ADD team_in {int} DEFAULT 0;
CREATE INDEX teams_by_contest ON users (team_in) WHERE team_in > 0;
ALTER TABLE memberships ADD team_id {int} DEFAULT 0;
ALTER TABLE memberships ADD team {bytes} DEFAULT {empty};
ALTER TABLE submissions ADD sender {int} DEFAULT 0;
ALTER TABLE submissions ADD is_portable {int} DEFAULT 0;
ALTER TABLE messages ADD portable_for {int} DEFAULT 0;

CREATE TABLE deliveries (
  contest {int} REFERENCES contests, team {int}, problem {bytes}, runner {int} REFERENCES users,
  delivered {int}, PRIMARY KEY (contest, team, problem)) {strict};

CREATE TABLE feeds (
  contest {int} PRIMARY KEY, last_number {int}, written {int}, secret {bytes}) {strict};
CREATE TABLE feed_entries (
  contest {int}, number {int}, type {int}, id {bytes}, kinds {int}, only_team {bytes},
  except_team {bytes}, is_deleted {int}, content {bytes}, PRIMARY KEY (contest, number)) {strict};
CREATE INDEX feed_entries_by_object ON feed_entries (contest, type, id);
)";

/// Returns the database's schema version, or 0 if the database is empty. Throws UsageError if the
/// database is not Arbitro's or its version is above `newest`.
std::size_t version_of(Connection& link, const std::string& description, std::size_t newest) {
  std::vector<std::string> tables;
  for (Row& row : link.rows("{tables}", {})) tables.push_back(std::move(row[0].bytes));
  // The SQLite backend creates this table before the first migration.
  std::erase(tables, "arbitro_changes");
  if (tables.empty()) return 0;
  if (std::ranges::find(tables, "arbitro_schema") == tables.end()) {
    throw UsageError(fmt::format("{} is not a database of Arbitro's: it has other tables ({})",
                                 description, join_some(tables, 3)));
  }
  const auto version =
      static_cast<std::size_t>(link.number("SELECT version FROM arbitro_schema", {}));
  if (version > newest) {
    throw UsageError(
        fmt::format("{} is from a newer Arbitro: its schema has version {}, and this one knows "
                    "only up to {}. Upgrade Arbitro to use it",
                    description, version, newest));
  }
  return version;
}

void apply(Connection& link, Migration migration) {
  for (const std::string& statement : split(migration, ';')) {
    if (!trim(statement).empty()) link.rows(statement, {});
  }
}

}  // namespace

std::vector<Migration> migrations() {
  return {first_schema, many_contests, courses, running_code, teams};
}

void migrate(Backend& backend, std::span<const Migration> all, Database::IfAbsent if_absent) {
  const std::string description = backend.description();
  std::size_t version = 0;
  run_transaction(backend, Mode::read,
                  [&](Connection& link) { version = version_of(link, description, all.size()); });
  if (version == 0 && if_absent == Database::IfAbsent::refuse) {
    throw UsageError(fmt::format("there is no site at {}", description));
  }
  backend.adopt();
  if (version == all.size()) return;

  run_transaction(backend, Mode::durable, [&](Connection& link) {
    link.run("{one_at_a_time}", {int{schema_lock}});
    version = version_of(link, description, all.size());
    if (version == 0) {
      apply(link,
            "CREATE TABLE arbitro_schema (version {int}) {strict};"
            "INSERT INTO arbitro_schema VALUES (0);");
    }
    for (const Migration migration : all.subspan(version)) apply(link, migration);
    link.run("UPDATE arbitro_schema SET version = $1", {all.size()});
  });
}

std::vector<Table> site_tables() {
  return {{"settings"},        {"users", true},    {"secrets", true}, {"messages", true},
          {"files"},           {"pieces"},         {"revisions"},     {"submissions", true},
          {"submitted_files"}, {"results", true},  {"reports"},       {"pictures"},
          {"rejudges", true},  {"rejudged"},       {"workers", true}, {"jobs"},
          {"lines"},           {"contests"},       {"memberships"},   {"events", true},
          {"receipts"},        {"comments", true}, {"identities"},    {"deliveries"}};
}

}  // namespace arbitro::db::sql
