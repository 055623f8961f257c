#include "contest/contest_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "base/config/format_version.hpp"
#include "base/config/yaml_reader.hpp"
#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "contest/user.hpp"

namespace arbitro::contest {
namespace {

namespace chrono = std::chrono;

std::optional<Milliseconds> parse_milliseconds(std::string_view text) {
  const auto duration = parse_duration(text);
  return duration ? std::optional(chrono::round<Milliseconds>(*duration)) : std::nullopt;
}

constexpr std::size_t most_problems = 200;
constexpr std::size_t longest_slug = 64;

std::optional<std::string> read_line(const YamlNode* node, std::size_t longest,
                                     YamlReader& reader) {
  return reader.parsed(
      node, fmt::format("one line of text, from 1 to {} bytes", longest),
      [&](const std::string& written) -> std::optional<std::string> {
        std::string text(trim(replace_all(written, "\u00A0", " ")));
        if (text.empty() || text.size() > longest || objection_to_display_name(text))
          return std::nullopt;
        return text;
      });
}

std::optional<Instant> read_instant(const YamlNode* node, YamlReader& reader,
                                    const std::string& alternative = "") {
  if (node != nullptr && !parse_instant(node->text) && parse_instant(node->text + "Z")) {
    reader.add_error(
        *node,
        fmt::format(
            "this host's clocks skip {} or show it twice, as daylight saving starts or ends",
            quoted_excerpt(node->text)),
        "add the offset that you mean, such as +01:00");
    return std::nullopt;
  }
  return reader.parsed(
      node,
      alternative +
          "a date that exists and a time, such as 2027-03-14 09:00 or 2027-03-14 09:00 +01:00",
      parse_instant);
}

void read_end(const YamlNode& root, YamlReader& reader, Contest& contest) {
  const YamlNode* end = root.find("end");
  const YamlNode* duration = root.find("duration");
  contest.end = read_instant(end, reader);
  const auto span = reader.parsed(duration, "a length with its unit, such as 5h, 90m or 1h30m",
                                  parse_milliseconds);
  if (duration != nullptr && end != nullptr) {
    reader.add_error(*duration, "both 'end' and 'duration' are given", "keep one of the two");
  } else if (duration != nullptr && root.find("start") == nullptr) {
    reader.add_error(*duration, "'duration' needs a 'start'", "add 'start', or give 'end' instead");
  } else if (span && contest.start) {
    contest.end = *contest.start + *span;
  }
  const YamlNode* given = end != nullptr ? end : duration;
  if (given != nullptr && contest.start && contest.end && *contest.end <= *contest.start) {
    reader.add_error(*given,
                     fmt::format("the end, {}, is not after the start, {}",
                                 format_instant(*contest.end), format_instant(*contest.start)),
                     "correct one of the two");
    contest.end.reset();
  }
}

void read_freeze(const YamlNode& root, YamlReader& reader, Contest& contest) {
  const YamlNode* node = root.find("freeze");
  if (node == nullptr) return;
  const auto span = parse_milliseconds(node->text);
  if (!span) {
    contest.freeze = read_instant(node, reader, "how long before the end, such as 1h, or ");
  } else if (contest.end) {
    contest.freeze = *contest.end - *span;
  } else if (root.find("end") == nullptr && root.find("duration") == nullptr) {
    reader.add_error(*node, "'freeze' counts back from the end, and there is none",
                     "add 'end' or 'duration', or give the freeze's date and time");
  }
  if (!contest.freeze) return;
  const bool is_early = contest.start && *contest.freeze < *contest.start;
  if (is_early || (contest.end && *contest.freeze > *contest.end)) {
    reader.add_error(*node,
                     fmt::format("the freeze, {}, is {}", format_instant(*contest.freeze),
                                 is_early ? "before the start" : "after the end"),
                     "write how long before the end it starts, such as 1h");
  }
  if (contest.freeze == contest.end) contest.freeze.reset();
}

std::optional<Milliseconds> parse_penalty(const std::string& text) {
  const auto span = parse_milliseconds(parse_decimal(text) ? text + "m" : text);
  return span && *span <= chrono::days(1) && *span % chrono::minutes(1) == Milliseconds()
             ? span
             : std::nullopt;
}

void read_scoring(const YamlNode& root, YamlReader& reader, Contest& contest) {
  const YamlNode* scoring = root.find("scoring");
  const YamlNode* penalty = root.find("penalty");
  contest.scoring = reader.choice<Scoring>(
      scoring, {{"ioi", Scoring::ioi}, {"icpc", Scoring::icpc}, {"fastest", Scoring::fastest}});
  if (contest.scoring == Scoring::icpc && root.find("start") == nullptr)
    reader.add_error(*scoring, "'icpc' counts minutes from the start, and there is none",
                     "add 'start'");
  const bool is_misspelt = scoring != nullptr && !contest.scoring;
  if (penalty != nullptr && contest.scoring != Scoring::icpc && !is_misspelt)
    reader.add_error(*penalty, "'penalty' counts only under 'scoring: icpc'",
                     "set that, or remove 'penalty'");
  assign_if(contest.penalty,
            reader.parsed(penalty, "whole minutes up to a day, such as 20", parse_penalty));
}

std::optional<Rate> parse_rate(const std::string& written) {
  const std::string text = replace_all(lower_case(written), "per", "/");
  if (text == "unlimited") return Rate{0, chrono::minutes(1)};
  const std::size_t bar = text.find('/');
  if (bar == std::string::npos) return std::nullopt;
  const std::string count(trim(text.substr(0, bar)));
  const std::string stretch(trim(text.substr(bar + 1)));
  const auto period =
      parse_milliseconds(!stretch.empty() && is_letter(stretch[0]) ? "1" + stretch : stretch);
  if (count.empty() || count.size() > 4 || !std::ranges::all_of(count, is_digit) ||
      std::stoi(count) == 0 || !period || *period < chrono::seconds(1) || *period > chrono::days(1))
    return std::nullopt;
  return Rate{std::stoi(count), *period};
}

std::optional<Bytes> read_size(const YamlNode* node, Bytes most, YamlReader& reader) {
  return reader.parsed(
      node,
      fmt::format("a size up to {}, such as 256KiB (a bare number is MiB)", format_bytes(most)),
      [&](const std::string& written) {
        const auto size = parse_bytes(written);
        return size && *size <= most ? size : std::nullopt;
      });
}

void read_limits(const YamlNode* node, YamlReader& reader, Contest& contest) {
  if (!reader.is_map(node, {"submissions", "source", "outputs"})) return;
  assign_if(contest.submission_rate,
            reader.parsed(node->find("submissions"),
                          "'unlimited', or from 1 to 9999 within a second to a day, such as '10 "
                          "per minute' or '1 per 30s'",
                          parse_rate));
  assign_if(contest.source_limit, read_size(node->find("source"), mebibyte, reader));
  assign_if(contest.outputs_limit, read_size(node->find("outputs"), 64 * mebibyte, reader));
}

void read_languages(const YamlNode* node, YamlReader& reader, Contest& contest) {
  if (node == nullptr) return;
  contest.languages_origin = {reader.file(), node->line};
  const std::string all = join(*reader.texts(node), " ");
  for (const std::string& id : words_of(replace_all(all, ",", " "))) {
    if (contest.languages.size() == 100) {
      reader.add_error(*node, "'languages' is over the limit of 100", "list fewer");
      return;
    }
    if (std::ranges::count(contest.languages, id) == 0) contest.languages.push_back(id);
  }
  if (contest.languages.empty())
    reader.add_error(*node, "'languages' names none", "remove it to allow all that are installed");
}

bool is_slug_byte(char byte) { return is_word_byte(byte) || byte == '-'; }

std::optional<std::string> parse_slug(const std::string& text) {
  const bool is_slug = is_plain_name(text) && text.size() <= longest_slug &&
                       std::ranges::all_of(text, is_slug_byte) && lower_case(text) == text;
  return is_slug ? std::optional(text) : std::nullopt;
}

/// Derives a slug from the package's name. Returns "" if the name has no usable characters.
std::string slug_from(const Path& package) {
  std::string name = package.empty() ? "" : own_name(package);
  if (lower_case(name).ends_with(".zip")) name.resize(name.size() - 4);
  if (parse_slug(lower_case(name))) return lower_case(name);
  std::string slug = join(folded_words(name), "-");
  std::erase_if(slug, [](char byte) { return !is_slug_byte(byte); });
  return join(split(slug, '-'), "-").substr(0, longest_slug);
}

class ProblemsReader {
 public:
  ProblemsReader(YamlReader& reader, Path folder, const std::vector<std::string>& bundled)
      : reader_(reader), folder_(std::move(folder)), bundled_(bundled) {}

  ContestProblem read(const YamlNode& item, std::size_t index) {
    ContestProblem problem;
    problem.origin = {reader_.file(), item.line};
    const bool is_map =
        item.kind == YamlNode::Kind::map && reader_.is_map(&item, {"package", "slug", "label"});
    const YamlNode* package = is_map ? item.find("package") : &item;
    const YamlNode* slug = item.find("slug");
    const YamlNode* label = item.find("label");
    if (package == nullptr) {
      reader_.add_error(item, "this problem has no 'package'",
                        "give a folder, a zip or a bundled problem");
    } else if (const auto written = reader_.text(package)) {
      problem.package = locate(*package, *written);
    }
    if (slug != nullptr) {
      assign_if(
          problem.slug,
          reader_.parsed(slug, "up to 64 of a-z, 0-9, '_' and, except first, '-'", parse_slug));
    } else if (package != nullptr && !problem.package.empty()) {
      problem.slug = slug_from((folder_ / package->text).lexically_normal());
      // Do not fall back on the problem's position in the list: such a slug would pass to another
      // problem whenever the list changed.
      if (problem.slug.empty())
        reader_.add_error(item, "no slug can be made from " + quoted_excerpt(package->text),
                          give_its_own("slug"));
    }
    problem.label =
        label == nullptr ? default_label(index) : read_line(label, 16, reader_).value_or("");
    claim("slug", problem.slug, slug == nullptr ? item : *slug);
    claim("label", problem.label, label == nullptr ? item : *label);
    return problem;
  }

 private:
  static std::string give_its_own(const std::string& key) {
    return fmt::format("give it one of its own, as in '- {{package: ..., {}: ...}}'", key);
  }

  /// Returns the package's absolute path or bundled slug. Reports an error and returns "" if there
  /// is no such package.
  std::string locate(const YamlNode& node, const std::string& written) {
    std::error_code error;
    const Path path = canonical(folder_ / written, error);
    if (!error && !written.empty()) return path;
    if (std::ranges::count(bundled_, written) > 0) return written;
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
    return "";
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
  std::map<std::pair<std::string, std::string>, int> lines_;
};

std::vector<ContestProblem> read_problems(const YamlNode& root, YamlReader& reader,
                                          const Path& folder,
                                          const std::vector<std::string>& bundled) {
  const YamlNode* node = root.find("problems");
  const auto items = YamlReader::items(node);
  std::vector<ContestProblem> problems;
  if (items.empty()) {
    reader.add_error(node == nullptr ? root : *node, "the contest has no problems",
                     "list their folders or zips under 'problems'");
  } else if (items.size() > most_problems) {
    reader.add_error(*node, fmt::format("'problems' is over the limit of {}", most_problems),
                     "list fewer");
  } else {
    ProblemsReader problems_reader(reader, folder, bundled);
    for (const YamlNode* item : items)
      problems.push_back(problems_reader.read(*item, problems.size()));
  }
  return problems;
}

}  // namespace

Contest read_contest(const Path& file, const std::vector<std::string>& bundled) {
  const YamlNode root = read_yaml(file);
  const Path folder = canonical(absolute(file).parent_path());
  YamlReader reader(file);
  if (root.kind == YamlNode::Kind::map || root.kind == YamlNode::Kind::null)
    require_known_format(root, reader);
  if (!reader.is_map(&root, {"format", "title", "start", "end", "duration", "freeze", "scoring",
                             "penalty", "registration", "late_submissions", "standings",
                             "languages", "limits", "problems"}))
    reader.throw_if_any();

  Contest contest;
  contest.title =
      folder.has_filename() ? printable(to_utf8(folder.filename().string())) : "Contest";
  assign_if(contest.title, read_line(root.find("title"), 200, reader));
  contest.start = read_instant(root.find("start"), reader);
  read_end(root, reader, contest);
  read_freeze(root, reader, contest);
  read_scoring(root, reader, contest);
  assign_if(contest.registration, reader.flag(root.find("registration")));
  assign_if(contest.late_submissions, reader.flag(root.find("late_submissions")));
  assign_if(contest.standings_for,
            reader.choice<Role>(root.find("standings"), {{"public", Role::visitor},
                                                         {"contestants", Role::contestant},
                                                         {"admins", Role::admin}}));
  read_languages(root.find("languages"), reader, contest);
  read_limits(root.find("limits"), reader, contest);
  contest.problems = read_problems(root, reader, folder, bundled);
  reader.throw_if_any();
  return contest;
}

}  // namespace arbitro::contest
