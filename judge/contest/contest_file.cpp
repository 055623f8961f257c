#include "contest/contest_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/config/format_version.hpp"
#include "base/config/yaml_reader.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/color.hpp"
#include "contest/names.hpp"
#include "contest/rules_reader.hpp"
#include "contest/settings_reader.hpp"

namespace arbitro::contest {
namespace {

constexpr const char* slug_rule = "up to 64 of a-z, 0-9, '_' and, except first, '-'";

std::vector<std::string> with_rule_keys(std::vector<std::string> keys) {
  std::ranges::copy(rule_keys(), std::back_inserter(keys));
  return keys;
}

/// A problem's item in the file, with the rules of the assignment that lists it.
using ListedProblem = std::pair<const YamlNode*, ProblemRules>;

/// Returns the items of `problems`, with each assignment replaced by its own problems.
std::vector<ListedProblem> listed_problems(const YamlNode* node, YamlReader& reader) {
  std::vector<ListedProblem> listed;
  for (const YamlNode* item : YamlReader::items(node)) {
    const YamlNode* members = item->find("problems");
    if (members == nullptr) {
      listed.emplace_back(item, ProblemRules());
      continue;
    }
    reader.is_map(item, with_rule_keys({"problems"}));
    if (item->find("assignment") == nullptr)
      reader.add_error(*item, "this group of problems has no name", "add 'assignment: NAME'");
    if (YamlReader::items(members).empty())
      reader.add_error(*members, "this assignment has no problems", "list them, or remove it");
    const ProblemRules shared = read_rules(*item, {}, reader);
    for (const YamlNode* member : YamlReader::items(members)) listed.emplace_back(member, shared);
  }
  return listed;
}

class ProblemsReader {
 public:
  ProblemsReader(YamlReader& reader, Path folder, const std::vector<std::string>& bundled,
                 const IsStored& is_stored)
      : reader_(reader), folder_(std::move(folder)), bundled_(bundled), is_stored_(is_stored) {}

  ContestProblem read(const YamlNode& item, std::size_t index, const ProblemRules& inherited) {
    ContestProblem problem;
    problem.origin = {reader_.file(), item.line};
    const bool is_map =
        item.kind == YamlNode::Kind::map &&
        reader_.is_map(&item, with_rule_keys({"package", "slug", "label", "tags", "color"}));
    const YamlNode* package = is_map ? item.find("package") : &item;
    const YamlNode* slug = item.find("slug");
    const YamlNode* label = item.find("label");
    if (package == nullptr) {
      reader_.add_error(item, "this problem has no 'package'",
                        "give a folder, a zip or a bundled problem");
    } else if (const auto written = reader_.text(package)) {
      const Path path = (folder_ / *written).lexically_normal();
      problem.package = locate(*written);
      problem.is_missing = problem.package.empty() && !written->empty() &&
                           is_stored_(slug != nullptr ? slug->text : slug_from(path));
      if (problem.is_missing) problem.package = path;
      if (problem.package.empty()) report_missing(*package, *written);
    }
    if (slug != nullptr) {
      assign_if(problem.slug, reader_.parsed(slug, slug_rule, parse_slug));
    } else if (package != nullptr && !problem.package.empty()) {
      problem.slug = slug_from((folder_ / package->text).lexically_normal());
      // Do not fall back on the problem's position in the list: such a slug would pass to another
      // problem whenever the list changed.
      if (problem.slug.empty())
        reader_.add_error(item, "no slug can be made from " + quoted_excerpt(package->text),
                          give_its_own("slug"));
    }
    problem.label = label == nullptr ? default_label(index)
                                     : read_line(label, longest_label, reader_).value_or("");
    read_tags(item.find("tags"), problem);
    read_color(item.find("color"), problem);
    problem.rules = read_rules(item, inherited, reader_);
    claim("slug", problem.slug, slug == nullptr ? item : *slug);
    claim("label", problem.label, label == nullptr ? item : *label);
    return problem;
  }

 private:
  static std::string give_its_own(const std::string& key) {
    return fmt::format("give it one of its own, as in '- {{package: ..., {}: ...}}'", key);
  }

  void read_tags(const YamlNode* node, ContestProblem& problem) {
    if (node == nullptr) return;
    const auto tags = parse_tags(join(*reader_.texts(node), ","));
    if (!tags)
      reader_.add_error(*node, "these cannot be tags", "list up to 20, of up to 40 bytes each");
    assign_if(problem.tags, tags);
  }

  void read_color(const YamlNode* node, ContestProblem& problem) {
    if (node != nullptr && node->kind == YamlNode::Kind::null) {
      reader_.add_error(*node, "'color' has no value",
                        "put '#rrggbb' in quotes, since '#' starts a comment");
      return;
    }
    assign_if(problem.color,
              reader_.parsed(node, "a CSS colour name, such as red, or '#rrggbb'", parse_color));
  }

  /// Returns the package's absolute path or bundled slug, or "" if there is no such package.
  std::string locate(const std::string& written) const {
    std::error_code error;
    const Path path = canonical(folder_ / written, error);
    if (!error && !written.empty()) return path;
    return std::ranges::count(bundled_, written) > 0 ? written : "";
  }

  void report_missing(const YamlNode& node, const std::string& written) {
    std::error_code error;
    const Path parent = Path(written).parent_path();
    std::vector<std::string> known = parent.empty() ? bundled_ : std::vector<std::string>();
    if (is_directory(folder_ / parent, error)) {
      for (const std::string& name : folder_names_in(folder_ / parent))
        known.push_back(parent / name);
      for (const std::string& name : file_names_in(folder_ / parent)) {
        if (lower_case(name).ends_with(".zip")) known.push_back(parent / name);
      }
    }
    reader_.add_error(
        node, "there is no folder, zip or bundled problem " + quoted_excerpt(written),
        known.empty() ? "write its path from the folder of this file" : suggest(written, known));
  }

  void claim(const std::string& key, const std::string& value, const YamlNode& where) {
    const auto [first, is_new] = lines_.emplace(std::pair(key, lower_case(value)), where.line);
    if (is_new || value.empty()) return;
    reader_.add_error(where,
                      fmt::format("the problem on line {} also has the {} {}", first->second, key,
                                  quoted_excerpt(value)),
                      give_its_own(key));
  }

  YamlReader& reader_;
  Path folder_;
  const std::vector<std::string>& bundled_;
  const IsStored& is_stored_;
  std::map<std::pair<std::string, std::string>, int> lines_;
};

std::vector<ContestProblem> read_problems(const YamlNode& root, YamlReader& reader,
                                          const Path& folder,
                                          const std::vector<std::string>& bundled,
                                          const IsStored& is_stored) {
  const YamlNode* node = root.find("problems");
  const std::vector<ListedProblem> items = listed_problems(node, reader);
  std::vector<ContestProblem> problems;
  if (items.empty()) {
    reader.add_error(node == nullptr ? root : *node, "the contest has no problems",
                     "list their folders or zips under 'problems'");
  } else if (items.size() > most_problems) {
    reader.add_error(*node, fmt::format("'problems' is over the limit of {}", most_problems),
                     "list fewer");
  } else {
    ProblemsReader problems_reader(reader, folder, bundled, is_stored);
    for (const auto& [item, inherited] : items)
      problems.push_back(problems_reader.read(*item, problems.size(), inherited));
  }
  return problems;
}

}  // namespace

Contest read_contest(const Path& file, const std::vector<std::string>& bundled,
                     const IsStored& is_stored) {
  const YamlNode root = read_yaml(file);
  const Path folder = canonical(absolute(file).parent_path());
  YamlReader reader(file);
  if (root.kind == YamlNode::Kind::map || root.kind == YamlNode::Kind::null)
    require_known_format(root, reader);
  if (!reader.is_map(&root,
                     {"format",   "slug",      "title",     "kind",         "access",
                      "start",    "end",       "duration",  "freeze",       "window",
                      "scoring",  "penalty",   "feedback",  "registration", "late_submissions",
                      "practice", "standings", "languages", "limits",       "problems"}))
    reader.throw_if_any();

  Contest contest;
  contest.set(read_settings(root, reader));
  if (contest.title.empty())
    contest.title = parse_line(to_utf8(folder.filename().string()), 200).value_or("Contest");
  assign_if(contest.slug, reader.parsed(root.find("slug"), slug_rule, parse_slug));
  const IsStored is_stored_here = [&](const std::string& slug) {
    return is_stored && is_stored(ContestProblem{.slug = slug, .contest = contest.slug}.key());
  };
  contest.problems = read_problems(root, reader, folder, bundled, is_stored_here);
  for (ContestProblem& problem : contest.problems) problem.contest = contest.slug;
  reader.throw_if_any();
  require_consistent_rules(contest);
  return contest;
}

}  // namespace arbitro::contest
