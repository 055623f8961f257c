#include "web/page_parts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "web/addresses.hpp"

namespace arbitro {

Html heading(const Html& title, const Html& beside) {
  return markup("<header class=\"heading\"><h1>{}</h1>{}</header>\n", title, beside);
}

Html link(const std::string& address, const Html& label) {
  return markup(R"(<a href="{}">{}</a>)", address, label);
}

Html menu_link(const std::string& address, const Html& label, bool is_current) {
  return is_current ? markup(R"(<a href="{}" aria-current="page">{}</a>)", address, label)
                    : link(address, label);
}

Html tab_row(const std::string& name, const Html& links) {
  return links.empty() ? Html()
                       : markup(R"(<nav class="tabs" aria-label="{}">{}</nav>)", name, links);
}

Html faint(const Html& text) { return markup(R"(<p class="faint">{}</p>)", text); }

Html card(const Html& title, const Html& body) {
  return body.empty() ? Html()
                      : markup("<section class=\"card\"><h2>{}</h2>{}</section>\n", title, body);
}

Html facts(const std::vector<std::pair<std::string, Html>>& entries) {
  Html items;
  for (const auto& [name, value] : entries) {
    if (!value.empty()) items += markup("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  }
  return items.empty() ? Html() : markup("<dl class=\"facts\">{}</dl>\n", items);
}

Html moment(Instant time) {
  const std::string exact = format_instant(time);
  return markup(R"(<time datetime="{}">{}</time>)", exact,
                replace_all(replace_all(exact, "T", " "), "Z", " UTC"));
}

Html live_region(const std::string& id, const std::string& events, const Html& body,
                 bool is_pending) {
  return markup("<div id=\"{}\" data-live=\"{}\"{}>{}</div>\n", id, events,
                is_pending ? " data-pending" : "", body);
}

Html confirmation(const Visit& visit, const std::string& name, const std::string& text) {
  if (visit.query.value("done") != name) return {};
  return markup(R"(<p class="notice good" role="status">{}</p>)", text);
}

Pager::Pager(const Visit& visit, const std::string& path, std::size_t count) {
  const std::size_t pages = std::max<std::size_t>(1, (count + rows - 1) / rows);
  const auto page = std::clamp<std::size_t>(parse_id(visit.query.value("page")), 1, pages);
  first = (page - 1) * rows;
  end = std::min(count, first + rows);
  if (pages == 1) return;
  Html all;
  for (std::size_t other = 1; other <= pages; ++other) {
    const bool is_near = other + 3 >= page && other <= page + 3;
    if (!is_near && other != 1 && other != pages) continue;
    all += menu_link(address_with(path, visit.query, "page", std::to_string(other)),
                     markup("{}–{}", (other - 1) * rows + 1, std::min(count, other * rows)),
                     other == page);
  }
  links = tab_row("Pages", all);
}

Mood mood_of(const Cell& cell) {
  if (cell.solved) return Mood::good;
  return cell.score > 0 ? Mood::doubtful : Mood::bad;
}

Html problem_link(const Visit& visit, const std::string& slug) {
  const SiteProblem* problem = visible_problem(visit, slug);
  return problem == nullptr ? Html(slug) : link(address_of(*problem), problem->full_title());
}

Html user_link(const Visit& visit, Id user) {
  const Html name = markup("<bdi>{}</bdi>", visit.snapshot->name_of(user));
  return visit.is_admin() ? link(user_address(user), name) : name;
}

}  // namespace arbitro
