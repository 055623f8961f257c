#include "web/page_parts.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "web/addresses.hpp"

namespace arbitro::web {

report::Html heading(const report::Html& title, const report::Html& beside) {
  return report::markup("<header class=\"heading\"><h1>{}</h1>{}</header>\n", title, beside);
}

report::Html link(const std::string& address, const report::Html& label) {
  return report::markup(R"(<a href="{}">{}</a>)", address, label);
}

report::Html menu_link(const std::string& address, const report::Html& label, bool is_current) {
  return is_current ? report::markup(R"(<a href="{}" aria-current="page">{}</a>)", address, label)
                    : link(address, label);
}

report::Html tab_row(const std::string& name, const report::Html& links) {
  return links.empty()
             ? report::Html()
             : report::markup(R"(<nav class="tabs" aria-label="{}">{}</nav>)", name, links);
}

report::Html faint(const report::Html& text) {
  return report::markup(R"(<p class="faint">{}</p>)", text);
}

report::Html card(const report::Html& title, const report::Html& body) {
  return body.empty()
             ? report::Html()
             : report::markup("<section class=\"card\"><h2>{}</h2>{}</section>\n", title, body);
}

report::Html facts(const std::vector<std::pair<std::string, report::Html>>& entries) {
  report::Html items;
  for (const auto& [name, value] : entries) {
    if (!value.empty()) items += report::markup("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  }
  return items.empty() ? report::Html() : report::markup("<dl class=\"facts\">{}</dl>\n", items);
}

report::Html moment(Instant time) {
  const std::string exact = format_instant(time);
  return report::markup(R"(<time datetime="{}">{}</time>)", exact,
                        replace_all(replace_all(exact, "T", " "), "Z", " UTC"));
}

report::Html live_region(const std::string& id, const std::string& events, const report::Html& body,
                         bool is_pending) {
  return report::markup("<div id=\"{}\" data-live=\"{}\"{}>{}</div>\n", id, events,
                        is_pending ? " data-pending" : "", body);
}

report::Html confirmation(const Visit& visit, const std::string& name, const std::string& text) {
  if (visit.query.value("done") != name) return {};
  return report::markup(R"(<p class="notice good" role="status">{}</p>)", text);
}

Pager::Pager(const Visit& visit, const std::string& path, std::size_t count) {
  const std::size_t pages = std::max<std::size_t>(1, (count + rows - 1) / rows);
  const auto page = std::clamp<std::size_t>(parse_id(visit.query.value("page")), 1, pages);
  first = (page - 1) * rows;
  end = std::min(count, first + rows);
  if (pages == 1) return;
  report::Html all;
  for (std::size_t other = 1; other <= pages; ++other) {
    const bool is_near = other + 3 >= page && other <= page + 3;
    if (!is_near && other != 1 && other != pages) continue;
    all += menu_link(address_with(path, visit.query, "page", std::to_string(other)),
                     report::markup("{}–{}", (other - 1) * rows + 1, std::min(count, other * rows)),
                     other == page);
  }
  links = tab_row("Pages", all);
}

report::StatusColour status_colour_of(const contest::Cell& cell) {
  if (cell.solved) return report::StatusColour::good;
  return cell.score > 0 ? report::StatusColour::doubtful : report::StatusColour::bad;
}

report::Html problem_link(const Visit& visit, const std::string& slug) {
  const SiteProblem* problem = visible_problem(visit, slug);
  return problem == nullptr ? report::Html(slug)
                            : link(address_of(*problem), problem->full_title());
}

report::Html user_link(const Visit& visit, contest::Id user) {
  const report::Html name = report::markup("<bdi>{}</bdi>", visit.snapshot->name_of(user));
  return visit.is_admin() ? link(user_address(user), name) : name;
}

}  // namespace arbitro::web
