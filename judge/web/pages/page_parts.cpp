#include "web/pages/page_parts.hpp"

#include <algorithm>

#include "views/template.hpp"
#include "web/addresses.hpp"
#include "web/pages/language_choice.hpp"
#include "web/visible.hpp"

namespace arbitro::web {

views::Values link_values(const std::string& target, bool is_current) {
  return {{"address", target}, {"is_current", is_current}};
}

views::Markup moment(const Visit& visit, Instant time) {
  const std::string exact = format_instant(time);
  return views::render("site/parts/time",
                       {{"exact", exact},
                        {"year", exact.substr(0, 4)},
                        {"month", exact.substr(5, 2)},
                        {"day", exact.substr(8, 2)},
                        {"time", exact.substr(11, 8)}},
                       page_language_of(visit.request));
}

Pager::Pager(const Visit& visit, const std::string& path, std::size_t count) {
  const std::size_t last = std::max<std::size_t>(1, (count + rows - 1) / rows);
  const auto page = std::clamp<std::size_t>(parse_id(visit.query.value("page")), 1, last);
  first = (page - 1) * rows;
  end = std::min(count, first + rows);
  if (last == 1) return;
  for (std::size_t other = 1; other <= last; ++other) {
    const bool is_near = other + 3 >= page && other <= page + 3;
    if (!is_near && other != 1 && other != last) continue;
    pages.emplace_back(views::joined(
        link_values(address_with(path, visit.query, "page", std::to_string(other)), other == page),
        {{"first", (other - 1) * rows + 1}, {"last", std::min(count, other * rows)}}));
  }
}

const char* cell_colour(const contest::Cell& cell) {
  if (cell.solved) return "good";
  return cell.score > 0 ? "doubtful" : "bad";
}

views::Value problem_link(const Visit& visit, const std::string& key) {
  const std::string slug = contest::problem_slug_of(key);
  if (slug.empty()) return {};
  if (visit.snapshot && visit.contest().slug == contest::contest_slug_of(key)) {
    const SiteProblem* problem = visible_problem(visit, slug);
    return views::Values{{"address", problem != nullptr ? address_of(*problem) : ""},
                         {"label", problem != nullptr ? problem->full_title() : slug}};
  }
  return views::Values{{"address", address_in(contest::contest_slug_of(key), "/problems/" + slug)},
                       {"label", key}};
}

views::Values user_link(const Visit& visit, contest::Id id) {
  const contest::User* user = visit.find_user(id);
  if (user == nullptr)
    return {{"address", ""}, {"label", views::phrase("A deleted user")}, {"aside", ""}};
  return {{"address", person_address(visit, *user)},
          {"label", user->display_name},
          {"aside", user->name == user->display_name ? "" : user->name}};
}

std::string person_address(const Visit& visit, const contest::User& user) {
  if (!user.is_team && visit.is_admin() && (!visit.snapshot || visit.contests->is_only_main()))
    return user_address(user.id);
  return visit.snapshot && visit.is_owner() ? member_address(visit, user.id) : "";
}

views::Phrase role_name(contest::Role role) {
  switch (role) {
    case contest::Role::contestant:
      return views::phrase("Contestant");
    case contest::Role::assistant:
      return views::phrase("Assistant");
    case contest::Role::owner:
      return views::phrase("Owner");
    case contest::Role::admin:
      return views::phrase("Admin");
    default:
      return views::phrase("Not enrolled");
  }
}

views::Phrase kind_name(contest::Kind kind) {
  if (kind == contest::Kind::contest) return views::phrase("Contest");
  return kind == contest::Kind::course ? views::phrase("Course") : views::phrase("Archive");
}

}  // namespace arbitro::web
