#include "service/results.hpp"

#include <algorithm>

#include "db/submissions.hpp"

namespace arbitro::service {
namespace {

using Participants = std::vector<contest::Participant>;
using Row = contest::Standings::Row;

void fill_cell(std::vector<contest::Cell>& cells, const LoadedContest& loaded,
               const contest::Member& member, const PeriodRule& rule,
               std::span<const contest::Submission> submissions, bool frozen) {
  const auto column = loaded.column_of(submissions[0].problem);
  if (!column) return;
  const SiteProblem& problem = loaded.problems[*column];
  cells[*column] = contest::cell_of(loaded.contest, rule(member, problem.slug()), loaded.scoring,
                                    problem.handout(), submissions, frozen);
}

contest::Standings empty_standings(const LoadedContest& loaded, bool frozen) {
  contest::Standings standings{
      .scoring = loaded.scoring, .frozen = frozen, .affiliations = loaded.contest.affiliations};
  for (const SiteProblem& problem : loaded.problems)
    standings.columns.push_back(column_for(problem));
  return standings;
}

contest::Standings compute_standings(db::Database& database, const LoadedContest& loaded,
                                     const Participants& participants, const PeriodRule& rule,
                                     bool frozen) {
  contest::Standings standings = empty_standings(loaded, frozen);
  std::map<contest::Id, std::pair<std::size_t, const contest::Member*>> rows;
  for (const contest::Participant& participant : participants) {
    if (!contest::is_ranked(loaded.contest, participant)) continue;
    rows[participant.user.id] = {standings.rows.size(), &participant.member};
    standings.rows.push_back(
        contest::row_of(participant, std::vector<contest::Cell>(loaded.problems.size())));
  }
  db::visit_submissions(database, loaded.contest.id,
                        [&](std::span<const contest::Submission> some) {
                          const auto found = rows.find(some[0].user);
                          if (found == rows.end()) return;
                          const auto& [row, member] = found->second;
                          fill_cell(standings.rows[row].cells, loaded, *member, rule, some, frozen);
                        });
  for (const auto& [user, found] : rows)
    contest::adjust(standings.rows[found.first], *found.second, standings);
  contest::rank(standings);
  return standings;
}

/// One participant's part of some standings. It has a cell only for the problems that they tried.
struct Outcome {
  contest::User user;
  std::optional<Move::Place> place;
  std::map<std::string, contest::Cell> cells;
};

std::map<contest::Id, Outcome> outcomes_in(const contest::Standings& standings) {
  std::map<contest::Id, Outcome> outcomes;
  for (const Row& row : standings.rows) {
    Outcome& outcome = outcomes[row.user.id];
    outcome.user = row.user;
    outcome.place = Move::Place{row.rank, row.total, row.penalty};
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      contest::Cell cell = row.cells[column];
      // These fields decide only who solved a problem first, which moves nobody.
      cell.accepted_after = cell.pending_after = std::nullopt;
      cell.is_first_solve = false;
      outcome.place->pending += cell.pending;
      if (cell != contest::Cell()) outcome.cells[standings.columns[column].slug] = cell;
    }
  }
  return outcomes;
}

std::vector<Move> moves_between(const contest::Standings& before, const contest::Standings& after) {
  std::map<contest::Id, Outcome> old = outcomes_in(before);
  std::map<contest::Id, Outcome> fresh = outcomes_in(after);
  for (const auto& [id, outcome] : old) fresh[id].user = outcome.user;
  std::vector<Move> moves;
  for (const auto& [id, now] : fresh) {
    const Outcome& was = old[id];
    const bool is_own_change =
        was.cells != now.cells || (was.place && now.place && was.place->total != now.place->total);
    if (is_own_change || (!now.cells.empty() && was.place->rank != now.place->rank))
      moves.push_back({now.user, was.place, now.place, is_own_change});
  }
  std::ranges::stable_sort(moves, {}, [](const Move& move) {
    return std::pair(!move.is_own_change, move.after ? move.after->rank : INT32_MAX);
  });
  return moves;
}

}  // namespace

contest::Standings real_standings(db::Database& database, const LoadedContest& loaded,
                                  const Participants& participants) {
  const auto usual = [&](const contest::Member& member, const std::string& slug) {
    return contest::period_of(loaded.contest, member, slug);
  };
  return compute_standings(database, loaded, participants, usual, false);
}

std::vector<contest::Cell> cells_of(db::Database& database, const LoadedContest& loaded,
                                    const contest::Participant& participant,
                                    const PeriodRule& rule) {
  std::vector<contest::Cell> cells(loaded.problems.size());
  contest::for_each_problem(
      db::list_submissions(database, {.user = participant.user.id, .contest = loaded.contest.id}),
      [&](std::span<const contest::Submission> some) {
        fill_cell(cells, loaded, participant.member, rule, some, false);
      });
  if (rule(participant.member, "").mode != contest::Mode::regular) return cells;
  Row row{participant.user, std::move(cells)};
  contest::adjust(row, participant.member, empty_standings(loaded, false));
  return std::move(row.cells);
}

contest::Standings replay(db::Database& database, const LoadedContest& loaded,
                          std::optional<Milliseconds> elapsed) {
  const contest::Contest& contest = loaded.contest;
  const auto until_then = [&](const contest::Member& member, const std::string& slug) {
    contest::Period period = contest::period_of(contest, member, slug);
    if (elapsed && period.start)
      period.end = std::min(period.end.value_or(Instant::max()), *period.start + *elapsed);
    return period;
  };
  return compute_standings(database, loaded, db::participants_of(database, contest), until_then,
                           contest.freeze && !contest.is_freeze_lifted);
}

contest::Lateness lateness_of(db::Database& database, const contest::Contest& contest,
                              const contest::Submission& submission) {
  const auto lateness_for = [&](const contest::Member& member) {
    return contest::lateness_of(contest::period_of(contest, member, submission.slug()), submission);
  };
  // Without a window, nobody's time runs out earlier than that of somebody who has no extra time.
  if (!contest.window && !lateness_for({}).is_late) return {};
  const auto access = db::find_access(database, contest.slug, submission.user);
  return lateness_for(access && access->member ? *access->member : contest::Member());
}

std::vector<Move> moves_if_edited(db::Database& database, const contest::Contest& before,
                                  const contest::Contest& after) {
  const LoadedContest old = load_contest(database, before);
  const LoadedContest fresh = load_contest(database, after);
  if (are_scored_alike(old, fresh)) return {};
  return moves_between(real_standings(database, old, db::participants_of(database, before)),
                       real_standings(database, fresh, db::participants_of(database, after)));
}

std::vector<Move> moves_if_edited(db::Database& database, const contest::Contest& contest,
                                  contest::Id user, const db::MemberEdit& edit) {
  const auto own = db::list_submissions(database, {.user = user, .contest = contest.id, .most = 1});
  const auto access = db::find_access(database, contest.slug, user);
  if (own.empty() && (!access || !access->member || access->member->adjustments.empty())) return {};
  const LoadedContest loaded = load_contest(database, contest);
  Participants participants = db::participants_of(database, contest);
  const contest::Standings before = real_standings(database, loaded, participants);
  for (contest::Participant& participant : participants) {
    if (participant.user.id == user) edit(participant.member);
  }
  return moves_between(before, real_standings(database, loaded, participants));
}

}  // namespace arbitro::service
