// The list of balloons. It is made from the public standings, so that no balloon gives away a
// result that the freeze hides.
#include <algorithm>

#include "db/deliveries.hpp"
#include "web/addresses.hpp"
#include "web/admin/ceremony_parts.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

std::shared_ptr<const Ranking> public_ranking(const Visit& visit) {
  return visit.site.cache.scoreboard(visit.snapshot)->ranking("", false);
}

/// Names a balloon in the query's field `marked`, and in the id of its element.
std::string balloon_key(contest::Id team, const std::string& slug) {
  return std::to_string(team) + "-" + slug;
}

views::Value delivery_values(const Visit& visit, const std::optional<contest::Delivery>& delivery) {
  if (!delivery) return {};
  const contest::User* runner = visit.find_user(delivery->runner);
  return views::Values{
      {"runner", runner != nullptr ? views::Value(runner->display_name)
                                   : views::Value(views::phrase("A deleted user"))},
      {"is_by_another", delivery->runner != visit.user_id()},
      {"time", moment(visit, delivery->time)},
      {"stamp", delivery->time.time_since_epoch().count()}};
}

views::Values balloon_values(const Visit& visit, const contest::Standings& standings,
                             const contest::Balloon& balloon) {
  const contest::Standings::Row& row = *balloon.row;
  const contest::Standings::Column& column = standings.columns[balloon.column];
  const std::optional<Milliseconds>& solved_after = balloon.cell().solved_after;
  return {{"key", balloon_key(row.user.id, column.slug)},
          {"team", row.user.id},
          {"name", row.user.display_name},
          {"aside", row.has_namesake ? row.user.name : ""},
          {"team_label", row.team ? row.team->label : ""},
          {"location", row.team ? row.team->location : ""},
          {"slug", column.slug},
          {"problem_label", column.label},
          {"color", color_of(visit, column.slug)},
          {"minute", solved_after ? contest::whole_minutes(*solved_after) : views::Value()},
          {"is_first", balloon.cell().is_first_solve},
          {"is_revoked", balloon.state == contest::Balloon::State::revoked},
          {"delivery", delivery_values(visit, balloon.delivery)}};
}

}  // namespace

http::Response balloons_page(Visit& visit) {
  const contest::Contest& contest = visit.contest();
  const auto ranking = public_ranking(visit);
  const contest::Standings& standings = ranking->standings;
  const bool is_icpc = standings.scoring == contest::Scoring::icpc;
  std::vector<contest::Balloon> balloons;
  if (is_icpc) {
    balloons = contest::list_balloons(standings, team_filter_of(visit),
                                      db::deliveries_in(visit.database(), contest.id));
  }
  const auto values_of = [&](const contest::Balloon& one) {
    return balloon_values(visit, standings, one);
  };
  const std::string marked_key = visit.query.value("marked");
  const auto marked = std::ranges::find_if(balloons, [&](const contest::Balloon& one) {
    return one.delivery &&
           balloon_key(one.row->user.id, standings.columns[one.column].slug) == marked_key;
  });
  const std::string path = address_in(visit, address::balloons);
  const Pager pager(visit, path, balloons.size());
  const views::Values values{
      {"is_icpc", is_icpc},
      {"path", path},
      {"action", address_with(path, visit.query, "marked", "")},
      {"freeze", contest.is_freeze_lifted ? views::Value() : moment(visit, contest.freeze)},
      {"waiting",
       std::ranges::count(balloons, contest::Balloon::State::waiting, &contest::Balloon::state)},
      {"marked", marked == balloons.end() ? views::Value() : values_of(*marked)},
      {"balloons", views::list_of(pager.shown(balloons), values_of)},
      {"pages", pager.pages}};
  return page_response(
      visit, {"admin/balloons", address::balloons, views::joined(group_choice(visit), values)});
}

// The solve is not checked: a rejudge may have taken it away while the runner was on the way.
http::Response mark_balloon(Visit& visit) {
  const contest::Id team = parse_id(visit.form.value("team"));
  const std::string slug = visit.form.value("problem");
  const auto ranking = public_ranking(visit);
  const auto is_team = [&](const contest::Standings::Row& row) { return row.user.id == team; };
  if (std::ranges::none_of(ranking->standings.rows, is_team) ||
      visit.contest().find(slug) == nullptr)
    throw bad_request("The standings have no such team or problem.");
  const std::string undone = visit.form.value("undo");
  if (undone.empty()) {
    db::add_delivery(visit.database(), visit.contest().id, team, slug, visit.user_id());
  } else {
    db::remove_delivery(visit.database(), visit.contest().id, team, slug,
                        Instant(Milliseconds(parse_id(undone))));
  }
  return redirect_to(address_with(address_in(visit, address::balloons), visit.query, "marked",
                                  balloon_key(team, slug)));
}

}  // namespace arbitro::web
