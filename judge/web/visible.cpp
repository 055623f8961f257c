#include "web/visible.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "contest/feedback.hpp"
#include "db/accounts.hpp"
#include "db/submissions.hpp"
#include "db/teams.hpp"
#include "service/grades.hpp"
#include "service/results.hpp"

namespace arbitro::web {
namespace {

/// Returns the old standings as far as the sender's virtual run has come, with that run among them.
contest::Standings virtual_standings(const Visit& visit) {
  const contest::Participant own = visit.user ? visit.participant() : contest::Participant();
  const auto run = contest::virtual_period(visit.contest(), own.member);
  if (!run) throw not_found("board");
  const Instant time = visit.request.received;
  const auto elapsed = std::chrono::floor<std::chrono::minutes>(time - *run->start);
  contest::Standings standings =
      *visit.site.cache.scoreboard(visit.snapshot)
           ->replay(run->has_ended(time) ? std::nullopt : std::optional(elapsed));
  std::erase_if(standings.rows,
                [&](const contest::Standings::Row& row) { return row.user.id == own.user.id; });
  std::vector<contest::Cell> cells =
      service::cells_of(visit.database(), *visit.snapshot, own,
                        [&](const contest::Member&, const std::string&) { return *run; });
  cells.resize(standings.columns.size());  // The list of problems may have just changed.
  standings.rows.push_back(contest::row_of(own, std::move(cells)));
  contest::rank(standings);
  return standings;
}

/// Returns the user or team whom the query names, 0 if it names nobody, or nullopt if there is no
/// such one. The field `user` may also hold a team's name, or that of one of its members.
std::optional<contest::Id> participant_sought(const Visit& visit) {
  const std::string name(trim(visit.query.value("user")));
  const std::string team_name = name.empty() ? visit.query.value("team") : name;
  if (team_name.empty()) return 0;
  if (const auto user = name.empty() ? std::nullopt : db::find_user(visit.database(), name)) {
    const auto access = db::find_access(visit.database(), visit.contest().slug, user->id);
    return access ? access->participant : user->id;
  }
  const auto team = db::find_team(visit.database(), visit.contest().id, team_name);
  return team ? std::optional(team->id) : std::nullopt;
}

}  // namespace

std::vector<VisibleContest> visible_contests(Visit& visit) {
  visit.contests = visit.site.cache.current_contests();
  const db::Members memberships =
      visit.user ? db::memberships_applying_to(visit.database(), visit.user->id) : db::Members();
  std::vector<VisibleContest> visible;
  for (const auto& [id, contest] : visit.contests->by_id) {
    const auto found = memberships.find(id);
    const auto stored = found == memberships.end() ? std::nullopt : std::optional(found->second);
    const contest::Role role = role_in(*contest, visit.user, stored);
    if (is_listed_for(*contest, role))
      visible.push_back({contest.get(), role, contest::member_or_default(*contest, stored)});
  }
  return visible;
}

contest::Submission visible_submission(const Visit& visit) {
  auto found = db::find_submission(visit.database(), visit.id());
  const bool is_own =
      found && (found->user == visit.user_id() || found->user == visit.participant_id);
  if (!found || !visit.snapshot || found->contest != visit.contest().id ||
      (!is_own && !visit.is_staff()))
    throw not_found("submission");
  return std::move(*found);
}

std::optional<contest::Result> visible_result(const Visit& visit, contest::Submission& submission) {
  auto result = submission.summary ? db::result_of(visit.database(), submission.id) : std::nullopt;
  if (!result) return result;
  submission.summary = contest::summarise(result->report);
  if (visit.is_staff()) return result;
  result->report = contest::with_feedback(std::move(result->report), visit.contest().feedback);
  result->hidden_previews.clear();
  return result;
}

std::vector<contest::Message> visible_messages(const Visit& visit) {
  if (visit.is_staff()) return visit.snapshot->messages;
  std::vector<contest::Message> messages;
  if (visit.role() < contest::Role::contestant) return messages;
  // A message about a problem would give it away to somebody who has yet to start their clock.
  const bool awaits_clock = visit.period().awaits_clock && visit.phase() == contest::Phase::before;
  std::ranges::copy_if(
      visit.snapshot->messages, std::back_inserter(messages), [&](const contest::Message& message) {
        return message.asker == visit.user->id || message.asker == visit.participant_id ||
               (message.is_public && (message.problem.empty() || !awaits_clock));
      });
  return messages;
}

const SiteProblem* visible_problem(const Visit& visit, const std::string& slug) {
  const SiteProblem* problem =
      visit.may(Access::problems) ? visit.snapshot->problem(slug) : nullptr;
  return problem != nullptr && problem->is_for_staff_only() && !visit.is_staff() ? nullptr
                                                                                 : problem;
}

contest::Participant visible_participant(const Visit& visit, contest::Id id) {
  const contest::User* user = visit.find_user(id);
  const auto access = db::find_access(visit.database(), visit.contest().slug, id);
  const bool is_for_everyone = visit.contest().admission == contest::Admission::everyone;
  if (!visit.is_staff() || user == nullptr || !access) throw not_found("user");
  if (!access->own_member && (!is_for_everyone || user->is_team)) throw not_found("user");
  return {*user, contest::member_or_default(visit.contest(), access->own_member)};
}

contest::Participant visible_student(const Visit& visit, contest::Id id) {
  contest::Participant own = visible_participant(visit, id);
  return own.member.is_in_team() ? visible_participant(visit, own.member.team_id) : own;
}

Gradebook visible_gradebook(const Visit& visit) {
  const std::vector<contest::Participant> students =
      visit.is_staff() ? service::students_of(visit.database(), visit.contest())
                       : std::vector{visit.participant()};
  service::LoadedContest loaded = *visit.snapshot;
  if (!visit.may(Access::problems)) loaded.problems.clear();
  // A student is not told which assignments there are.
  if (visit.is_staff())
    loaded = service::restricted_to(std::move(loaded), visit.query.value("assignment"));
  return service::gradebook_of(visit.database(), loaded, students,
                               std::bind_front(visible_contact, std::cref(visit)));
}

contest::Contact visible_contact(const Visit& visit, const contest::Participant& participant) {
  const auto& [user, member] = participant;
  const db::SubmissionFilter own{.user = user.id, .contest = visit.contest().id, .most = 1};
  const bool is_shown = visit.is_admin() || member.joined || member.started ||
                        !db::list_submissions(visit.database(), own).empty();
  return is_shown ? db::contact_of(visit.database(), user.id) : contest::Contact();
}

bool shows_tags(const Visit& visit) {
  return visit.is_staff() || visit.contest().kind == contest::Kind::archive ||
         contest::has_finished(visit.contest(), visit.member(), visit.request.received);
}

std::shared_ptr<const Ranking> visible_unfiltered_ranking(const Visit& visit) {
  // Before the start, only the staff get any standings, so that even the problems' names stay
  // secret.
  if (contest::phase_at(visit.contest(), visit.request.received) == contest::Phase::before &&
      !visit.is_staff())
    return std::make_shared<const Ranking>(contest::Standings{.scoring = visit.snapshot->scoring});
  const std::string view = visit.query.value("view");
  if (view == "virtual") return std::make_shared<const Ranking>(virtual_standings(visit));
  auto ranking = visit.site.cache.scoreboard(visit.snapshot)
                     ->ranking(visit.query.value("problem"), visit.is_staff() && view != "public");
  if (!ranking) throw not_found("board");
  return ranking;
}

std::shared_ptr<const Ranking> filtered_by_query(const Visit& visit,
                                                 std::shared_ptr<const Ranking> ranking) {
  const contest::TeamFilter filter{visit.query.value("organization"), visit.query.value("group")};
  if (filter.is_empty()) return ranking;
  return std::make_shared<const Ranking>(contest::filtered(ranking->standings, filter));
}

std::shared_ptr<const Ranking> visible_ranking(const Visit& visit) {
  return filtered_by_query(visit, visible_unfiltered_ranking(visit));
}

std::vector<contest::Submission> visible_submissions(const Visit& visit) {
  const std::string slug = visit.query.value("problem");
  db::SubmissionFilter filter{.user = visit.participant_id,
                              .contest = visit.contest().id,
                              .problem = slug.empty() ? "" : visit.key_of(slug),
                              .before = parse_id(visit.query.value("before")),
                              .most = submissions_per_page};
  if (visit.is_staff()) {
    const std::optional<contest::Id> chosen = participant_sought(visit);
    if (!chosen) return {};
    filter.user = *chosen;
  }
  if (const std::string verdict = visit.query.value("verdict"); !verdict.empty()) {
    filter.verdict = verdict_named(verdict);
    if (!filter.verdict) throw bad_request("The verdict must be one such as AC or WA.");
  }
  return db::list_submissions(visit.database(), filter);
}

}  // namespace arbitro::web
