#include "cli/site/contest/export_folder.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "base/os/work_folder.hpp"
#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "cli/locations.hpp"
#include "cli/site/start_up.hpp"
#include "contest/export_layout.hpp"
#include "contest/rules_reader.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "db/comments.hpp"
#include "db/submissions.hpp"
#include "db/teams.hpp"
#include "icpc/feed_file.hpp"
#include "languages/language.hpp"
#include "report/json/parts.hpp"
#include "report/text/gradebook.hpp"
#include "service/grades.hpp"

namespace arbitro::cli {
namespace {

namespace layout = contest::export_layout;

std::string csv_heading(const char* titles) {
  return fmt::format("{}{}\r\n", byte_order_mark, titles);
}

std::string escaped_line(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = csv_text(cell);
  return join(cells, ",") + "\r\n";
}

/// Returns a user name as a folder's name that no other user has, and that is not hidden.
std::string folder_name_of(const std::string& user) {
  std::string name;
  for (const char byte : user) {
    const bool is_special = contains("/\\:*?\"<>|%", std::string_view(&byte, 1)) ||
                            (name.empty() && (byte == '.' || byte == '_'));
    name += is_special ? fmt::format("%{:02X}", byte) : std::string(1, byte);
  }
  return name;
}

/// Returns a contest file with the settings that decide the grades. A JSON string is valid YAML.
std::string contest_file_of(const service::LoadedContest& loaded) {
  const auto entry = [](const char* indent, const std::string& key, const std::string& text) {
    return text.empty()
               ? ""
               : fmt::format("{}{}: {}\n", indent, key, report::Json(to_utf8(text)).dump());
  };
  const contest::SettingTexts settings = contest::texts_of(loaded.contest);
  std::string text = "format: 1\n" + entry("", "slug", loaded.contest.slug);
  for (const char* key : {"title", "kind", "start", "end", "window", "scoring", "feedback"})
    text += entry("", key, settings.at(key));
  text += "problems:\n";
  for (const service::SiteProblem& problem : loaded.problems) {
    text += entry("  - ", "slug", problem.slug());
    text += entry("    ", "package",
                  problem.entry.package.empty() ? problem.slug() : problem.entry.package);
    for (const auto& [key, rule] : contest::texts_of(problem.entry.rules))
      text += entry("    ", key, rule);
  }
  return text;
}

std::string adjustment_lines(const service::LoadedContest& loaded,
                             const contest::Participant& student) {
  const auto is_exported = [&](const std::string& slug) {
    return slug.empty() ||
           std::ranges::count(loaded.problems, slug, &service::SiteProblem::slug) > 0;
  };
  std::string lines;
  for (const auto& [slug, extra] : student.member.extra_time) {
    if (is_exported(slug))
      lines += escaped_line({student.user.name, slug, contest::length_text(extra), "", ""});
  }
  for (const auto& [slug, adjustment] : student.member.adjustments) {
    const std::string score = adjustment.score ? adjustment.score->rounded(6) : "excused";
    if (is_exported(slug))
      lines += escaped_line({student.user.name, slug, "", score, adjustment.reason});
  }
  return lines;
}

/// Writes every source, and the lists of the students' submissions and of the comments on them.
std::size_t write_submissions(db::Database& database, const service::LoadedContest& loaded,
                              const std::vector<contest::Participant>& students,
                              const Path& folder) {
  std::map<contest::Id, std::string> names;
  db::visit_users(database, [&](contest::User& user, const contest::Contact&) {
    names[user.id] = std::move(user.name);
  });
  for (const db::ListedTeam& listed : db::list_teams(database, loaded.contest.id))
    names[listed.team.user.id] = listed.team.user.name + " (team)";
  std::set<contest::Id> graded;
  for (const contest::Participant& student : students) {
    graded.insert(student.user.id);
    names[student.user.id] = student.user.name;
  }
  std::multimap<contest::Id, contest::Comment> comments;
  for (const contest::Comment& comment : db::comments_in(database, loaded.contest.id, 0))
    comments.emplace(comment.submission, comment);

  std::string listed =
      csv_heading("student,number,problem,time,language,verdict,score,folder,file");
  std::string commented = csv_heading("student,number,problem,author,time,comment");
  const std::vector<contest::Submission> submissions =
      db::list_submissions(database, {.contest = loaded.contest.id});
  std::size_t count = 0;
  make_folder(folder / layout::sources);
  for (const contest::Submission& one : submissions | std::views::reverse) {
    const std::string& user = names[one.user];
    const std::string number = std::to_string(one.id);
    const bool is_work = graded.contains(one.user) && one.mode == contest::Mode::regular &&
                         loaded.column_of(one.problem);
    const Path place = Path(is_work ? layout::sources : layout::other_sources) /
                       folder_name_of(user) / one.slug() / number;
    make_folder(folder / place);
    for (const contest::SubmittedFile& file : db::files_of(database, one.id))
      replace_file(folder / place / file.name, file.bytes);
    if (!is_work) continue;
    ++count;
    const bool has_score = one.summary && one.summary->verdict != Verdict::JE;
    listed += escaped_line({user, number, one.slug(), contest::time_text(one.time), one.language,
                            one.summary ? to_string(one.summary->verdict) : "",
                            has_score ? one.summary->score.rounded(6) : "", place, one.filename});
    for (auto [next, end] = comments.equal_range(one.id); next != end; ++next) {
      const contest::Comment& comment = next->second;
      commented += escaped_line({user, number, one.slug(), names[comment.author],
                                 format_instant(comment.time), comment.text});
    }
  }
  replace_file(folder / layout::submissions, listed);
  replace_file(folder / layout::comments, commented);
  return count;
}

/// Returns the students and teams. A team whose id is also a student's login is marked as a team.
std::vector<contest::Participant> named_apart(std::vector<contest::Participant> students) {
  std::multiset<std::string> names;
  for (const contest::Participant& one : students) names.insert(case_folded(one.user.name));
  for (auto& [user, member] : students) {
    if (user.is_team && names.count(case_folded(user.name)) > 1) user.name += " (team)";
  }
  return students;
}

/// The exporting host may have no compilers, so the feed lists only the languages that the contest
/// names or that were used.
void write_feed(db::Database& database, const contest::Contest& contest, const Path& file) {
  const service::LoadedContest whole = service::load_contest(database, contest);
  if (icpc::objection_to_contest(whole)) return;
  const languages::LanguageTable table = languages::read_language_table(language_files());
  std::vector<icpc::Language> known;
  known.reserve(table.languages.size());
  for (const languages::Language& language : table.languages)
    known.push_back({language.id, language.name, bare_extensions_of(language)});
  icpc::write_feed_file(database, whole, std::move(known), file);
}

ExportCounts write_export(db::Database& database, const service::LoadedContest& loaded,
                          const Path& folder) {
  const std::vector<contest::Participant> students =
      named_apart(service::students_of(database, loaded.contest));
  const Gradebook book =
      service::gradebook_of(database, loaded, students, [&](const contest::Participant& student) {
        return db::contact_of(database, student.user.id);
      });
  ExportCounts counts{students.size(), write_submissions(database, loaded, students, folder)};
  std::string people = csv_heading("student,name,id,email,started");
  std::string adjustments = csv_heading("student,problem,extension,score,reason");
  for (std::size_t index = 0; index < students.size(); ++index) {
    const Gradebook::Student& row = book.students[index];
    people += escaped_line({row.accounts.username, row.name, row.id, row.accounts.email,
                            contest::time_text(students[index].member.started)});
    adjustments += adjustment_lines(loaded, students[index]);
    if (!total_of(book, row)) ++counts.unknown_totals;
  }
  replace_file(folder / layout::students, people);
  replace_file(folder / layout::adjustments, adjustments);
  replace_file(folder / layout::contest, contest_file_of(loaded));
  replace_file(folder / layout::grades, report::to_csv(book));
  write_feed(database, loaded.contest, folder / layout::event_feed);
  return counts;
}

}  // namespace

ExportCounts export_contest(db::Database& database, const service::LoadedContest& loaded,
                            const Path& folder) {
  if (loaded.problems.empty())
    throw UsageError(loaded.contest.slug + " has no problem that has opened");
  make_folder(folder);
  if (!contest::export_layout::is_export(folder) &&
      (!file_names_in(folder).empty() || !folder_names_in(folder).empty()))
    throw UsageError(folder.string() +
                     " holds other files; give a new folder, or that of an earlier export");

  // An earlier export is replaced only once the new one is whole. Its sources go too, since they
  // would show a renamed student twice.
  const TemporaryFolder draft(absolute(folder) / ".export");
  const ExportCounts counts = write_export(database, loaded, draft.path());
  for (const char* name : {layout::sources, layout::other_sources, layout::students,
                           layout::adjustments, layout::comments, layout::grades,
                           layout::event_feed, layout::contest, layout::submissions}) {
    const Path written = Path(draft.path()) / name;
    remove_all(folder / name);
    if (exists(written)) rename(written, folder / name);
  }
  return counts;
}

}  // namespace arbitro::cli
