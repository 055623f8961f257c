// The reveal: a form that chooses the medals and the teams, and the page that it leads to. Neither
// changes anything, so the public standings stay frozen.
#include <algorithm>

#include "base/text/text.hpp"
#include "db/rejudges.hpp"
#include "service/results.hpp"
#include "web/addresses.hpp"
#include "web/admin/ceremony_parts.hpp"
#include "web/admin/reveal_values.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"

namespace arbitro::web {
namespace {

using Participants = std::vector<contest::Participant>;

/// Returns the reasons why the standings may still change. Rows that a filter leaves out count too,
/// since they can take a first solve or change a lowest score.
views::List reasons_not_final(const Visit& visit, const Participants& participants,
                              const contest::Standings& real) {
  const contest::Contest& contest = visit.contest();
  const Instant time = visit.request.received;
  const auto has_time_left = [&](const contest::Participant& one) {
    return contest::is_ranked(contest, one) &&
           !contest::longest_period(contest, one.member).has_ended(time);
  };
  views::List reasons;
  if (contest::phase_at(contest, time) != contest::Phase::over) {
    reasons.emplace_back(views::phrase("The contest is not over."));
  } else if (std::ranges::any_of(participants, has_time_left)) {
    reasons.emplace_back(views::phrase("Somebody still has extra time."));
  }
  int pending = 0;
  for (const contest::Standings::Row& row : real.rows) {
    for (const contest::Cell& cell : row.cells) pending += cell.pending;
  }
  if (pending > 0) {
    reasons.emplace_back(
        views::plural_phrase("{{count}} submission is not graded yet, or got a judge error.",
                             "{{count}} submissions are not graded yet, or got a judge error.",
                             pending, {{"count", pending}}));
  }
  return reasons;
}

bool is_rejudging(const Visit& visit) {
  return std::ranges::any_of(db::list_rejudges(visit.database(), visit.contest().id, SIZE_MAX),
                             [](const db::Rejudge& one) { return one.finished < one.total; });
}

/// The real standings, read from the database because the live ones may lag.
struct FinalResults {
  contest::Standings standings;
  views::List doubts;
};

FinalResults final_results(const Visit& visit) {
  // This is asked first, so that a rejudge that ends meanwhile is not taken for a complete one.
  const bool was_rejudging = is_rejudging(visit);
  const Participants participants = db::participants_of(visit.database(), visit.contest());
  FinalResults results;
  results.standings = service::real_standings(visit.database(), *visit.snapshot, participants);
  results.doubts = reasons_not_final(visit, participants, results.standings);
  if (was_rejudging) results.doubts.emplace_back(views::phrase("A rejudge is under way."));
  return results;
}

/// Returns the standings as the freeze shows them, even if it has been lifted.
contest::Standings frozen_standings(const Visit& visit) {
  service::LoadedContest loaded = *visit.snapshot;
  loaded.contest.is_freeze_lifted = false;
  return service::replay(visit.database(), loaded, std::nullopt);
}

int medal_count(const Visit& visit, const char* field, int usual) {
  const std::string text(trim(visit.query.value(field)));
  if (text.empty()) return usual;
  const contest::Id count = parse_id(text);
  if (text != "0" && (count == 0 || count > 9999))
    throw bad_request("A number of medals is a whole number from 0 to 9999.");
  return static_cast<int>(count);
}

contest::Reveal planned_reveal(const Visit& visit, const contest::Standings& real) {
  try {
    return contest::plan_reveal(frozen_standings(visit), real, team_filter_of(visit));
  } catch (const contest::RevealTooLarge&) {
    throw bad_request(views::phrase(
        "This reveal is too large: it has over {{most}} rows, or its results change all the totals "
        "too often. Choose a group.",
        {{"most", contest::most_revealed_rows}}));
  }
}

http::Response reveal_form(Visit& visit, const std::optional<Denial>& refusal) {
  const views::Values values{{"path", address_in(visit, address::reveal)},
                             {"doubts", final_results(visit).doubts},
                             {"has_freeze", visit.contest().freeze.has_value()},
                             {"gold", visit.query.value("gold")},
                             {"silver", visit.query.value("silver")},
                             {"bronze", visit.query.value("bronze")},
                             {"refusal", reason_for(refusal)}};
  return page_response(
      visit, {"admin/reveal", address::reveal, views::joined(group_choice(visit), values)});
}

http::Response reveal_stage(Visit& visit) {
  const contest::Contest& contest = visit.contest();
  const FinalResults results = final_results(visit);
  const contest::Reveal reveal = planned_reveal(visit, results.standings);
  if (reveal.start.rows.empty()) throw bad_request("There are no contestants yet.");
  const contest::MedalCounts usual = contest::default_medals(reveal.end);
  const contest::MedalCounts medals{medal_count(visit, "gold", usual.gold),
                                    medal_count(visit, "silver", usual.silver),
                                    medal_count(visit, "bronze", usual.bronze)};
  const auto heading = [&](const contest::Standings::Column& column) {
    return views::Values{{"label", column.label}, {"color", color_of(visit, column.slug)}};
  };
  const contest::Group* group = contest.affiliations.group(visit.query.value("group"));
  const bool may_lift = visit.is_owner() && contest.freeze && !contest.is_freeze_lifted;
  const views::Values values{
      {"stylesheet", visit.site.files.address_of("reveal.css")},
      {"script", visit.site.files.address_of("reveal.js")},
      {"group", group != nullptr ? group->name : ""},
      {"is_icpc", reveal.start.scoring == contest::Scoring::icpc},
      {"columns", views::list_of(reveal.start.columns, heading)},
      {"doubts", results.doubts},
      {"set_up", address_with(address_in(visit, address::reveal), visit.query, "start", "")},
      {"freeze_action",
       may_lift ? address_with(address_in(visit, address::freeze), {}, "to", "off") : ""}};
  return page_response(visit, {"admin/reveal_stage", address::reveal,
                               views::joined(reveal_values(reveal, medals), values)});
}

}  // namespace

http::Response reveal_page(Visit& visit) {
  if (visit.query.value("start").empty()) return reveal_form(visit, std::nullopt);
  return or_form_again(visit, reveal_stage, reveal_form);
}

}  // namespace arbitro::web
