#include "web/admin/reveal_values.hpp"

#include <unordered_map>

#include <fmt/format.h>

#include "web/pages/page_parts.hpp"

namespace arbitro::web {
namespace {

/// A list in which each distinct item stands once.
class DistinctValues {
 public:
  /// Returns the index of the item with this key. Calls `make` for its values if it is new.
  template <typename Make>
  std::size_t index_of(std::string key, const Make& make) {
    const auto [found, is_new] = indices_.try_emplace(std::move(key), items_.size());
    if (is_new) items_.emplace_back(make());
    return found->second;
  }

  const views::List& items() const { return items_; }

 private:
  std::unordered_map<std::string, std::size_t> indices_;
  views::List items_;
};

template <typename Range>
std::string json_array(const Range& items) {
  return fmt::format("[{}]", fmt::join(items, ","));
}

class RevealEncoder {
 public:
  explicit RevealEncoder(const contest::Standings& start)
      : start_(start), is_icpc_(start.scoring == contest::Scoring::icpc) {}

  std::string encode(const contest::Standings::Row& row) {
    std::vector<std::size_t> shown(row.cells.size());
    std::vector<std::size_t> first_solves;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      shown[column] = index_of(row.cells[column], column);
      if (row.cells[column].is_first_solve) first_solves.push_back(column);
    }
    return fmt::format("[{},{},{},{}]", row.rank, index_of(contest::row_total(start_, row)),
                       json_array(shown), json_array(first_solves));
  }

  std::string encode(const contest::RevealStep& step) {
    if (!step.column) return fmt::format("[{}]", step.row);
    std::vector<std::string> changed;
    changed.reserve(step.totals.size());
    for (const auto& [row, total] : step.totals)
      changed.push_back(fmt::format("[{},{}]", row, index_of(total)));
    std::vector<std::string> ranks;
    ranks.reserve(step.ranks.size());
    for (const auto& [first, count, change] : step.ranks)
      ranks.push_back(fmt::format("[{},{},{}]", first, count, change));
    return fmt::format("[{},{},{},{},{},{},{},{}]", step.row, *step.column,
                       index_of(step.cell, *step.column), step.position,
                       step.first_solver ? std::to_string(*step.first_solver) : "-1",
                       json_array(changed), json_array(ranks), json_array(step.order));
  }

  views::Values lists() const { return {{"cells", cells_.items()}, {"totals", totals_.items()}}; }

 private:
  static std::string text_of(const std::optional<Duration>& time) {
    return time ? format_duration(*time) : "";
  }

  std::size_t index_of(const contest::Cell& cell, std::size_t column) {
    const bool is_tried = !cell.is_excused && (cell.attempts > 0 || cell.is_overridden);
    const bool has_failed =
        is_tried && !cell.solved && (is_icpc_ || start_.columns[column].lower_is_better);
    const char* colour = is_tried ? cell_colour(cell) : "plain";
    if (cell.pending > 0) colour = "unknown";
    std::string figure;
    if (is_tried && !has_failed) {
      figure = cell.solved_after ? std::to_string(contest::whole_minutes(*cell.solved_after))
                                 : cell.score.rounded();
    }
    const int tries = is_icpc_ ? cell.attempts : 0;
    const std::string time = text_of(cell.ranking_time);
    return cells_.index_of(
        fmt::format("{} {} {} {} {} {}", colour, figure, has_failed, tries, cell.pending, time),
        [&] {
          return views::Values{{"colour", colour},         {"figure", views::decimal(figure)},
                               {"has_failed", has_failed}, {"tries", tries},
                               {"pending", cell.pending},  {"time", views::decimal(time)}};
        });
  }

  std::size_t index_of(const contest::RowTotal& total) {
    const std::string points = total.total ? total.total->rounded() : "";
    const std::string penalty =
        is_icpc_ ? std::to_string(contest::whole_minutes(total.penalty)) : "";
    const std::string time = text_of(total.ranking_time);
    return totals_.index_of(fmt::format("{} {} {}", points, penalty, time), [&] {
      return views::Values{
          {"total", views::decimal(points)}, {"penalty", penalty}, {"time", views::decimal(time)}};
    });
  }

  const contest::Standings& start_;
  bool is_icpc_;
  DistinctValues cells_;
  DistinctValues totals_;
};

views::Value medal_values(contest::Medal medal) {
  switch (medal) {
    case contest::Medal::gold:
      return views::Values{{"metal", "gold"}, {"title", views::phrase("Gold medal")}};
    case contest::Medal::silver:
      return views::Values{{"metal", "silver"}, {"title", views::phrase("Silver medal")}};
    case contest::Medal::bronze:
      return views::Values{{"metal", "bronze"}, {"title", views::phrase("Bronze medal")}};
    default:
      return {};
  }
}

}  // namespace

views::Values reveal_values(const contest::Reveal& reveal, const contest::MedalCounts& medals) {
  std::unordered_map<contest::Id, contest::Medal> won;
  for (const contest::Standings::Row& row : reveal.end.rows)
    won[row.user.id] = contest::medal_of(row, medals);
  const auto team = [&](const contest::Standings::Row& row) {
    return views::Values{
        {"name", row.user.display_name},
        {"aside", row.has_namesake ? row.user.name : ""},
        {"organization", row.team ? reveal.start.affiliations.organization_name(*row.team) : ""},
        {"is_unofficial", !row.is_official()},
        {"medal", medal_values(won.at(row.user.id))}};
  };
  RevealEncoder encoder(reveal.start);
  const auto encoded = [&](const auto& items) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const auto& item : items) texts.push_back(encoder.encode(item));
    return json_array(texts);
  };
  const std::string rows = encoded(reveal.start.rows);
  const std::string steps = encoded(reveal.steps);
  return views::joined(encoder.lists(), {{"teams", views::list_of(reveal.start.rows, team)},
                                         {"plan", fmt::format("[{},{}]", rows, steps)}});
}

}  // namespace arbitro::web
