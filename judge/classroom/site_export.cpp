#include "classroom/site_export.hpp"

#include <algorithm>

#include "base/archive/zip_reader.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "classroom/class_work.hpp"
#include "classroom/named_columns.hpp"
#include "contest/contest_file.hpp"
#include "contest/export_layout.hpp"

namespace arbitro::classroom {
namespace {

namespace layout = contest::export_layout;

constexpr const char* export_again = "export the contest again";

std::vector<Student> exported_students(const Path& folder, std::size_t problem_count) {
  const NamedColumns sheet(folder / layout::students, {"name", "id", "email", "started"});
  std::vector<Student> students;
  for (const CsvRow& row : sheet.rows()) {
    Student& student = students.emplace_back();
    student.name = student.site_name = sheet.cell(row, "name");
    student.id = sheet.cell(row, "id");
    student.accounts = {sheet.cell(row, "student"), sheet.cell(row, "email")};
    student.member.started = parse_instant(sheet.cell(row, "started"));
    student.hand_ins.resize(problem_count);
  }
  make_names_unique_and_sort(students);
  return students;
}

/// Returns the files in the folder `place` of the export, with the one named `first` at the front.
/// A lone zip is replaced by its contents, unless it is damaged.
StudentProgram exported_program(const Path& folder, const Path& place, const std::string& first,
                                Unpacker& unpacker) {
  StudentProgram program;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder / place, error)) {
    const Path name = entry.path().filename();
    if (name != first && is_hidden_or_junk(name.native())) continue;
    require_within(entry.path(), canonical(folder));
    program.files.push_back({place / name, entry.path(), name});
  }
  std::ranges::sort(program.files, naturally_before, &HandedFile::own_path);
  std::ranges::stable_partition(program.files,
                                [&](const HandedFile& file) { return file.own_path == first; });
  if (program.files.size() != 1 || !is_zip(program.files[0].path)) return program;
  try {
    Path contents = unpacker.unpack(program.files[0].path);
    while (const auto inner = sole_subfolder(contents)) contents = *inner;
    program.files[0].path = contents;
    // The search for similar code reads single files.
    for (const Path& name : files_beneath(contents, SIZE_MAX))
      program.companions.push_back({program.files[0].display_path / name, contents / name, name});
  } catch (const UsageError&) {
    return program;  // Grading it gives a compile error, as it did on the site.
  }
  return program;
}

}  // namespace

contest::Contest exported_contest(const Path& folder) {
  return contest::read_contest(folder / layout::contest, {},
                               [](const std::string&) { return true; });
}

ClassWork read_site_export(const Path& folder, const std::vector<std::string>& slugs,
                           Unpacker& unpacker) {
  ClassWork class_work{.layout = "a site's export",
                       .students = exported_students(folder, slugs.size()),
                       .is_site_export = true};
  std::map<std::string, Student*> by_username;
  for (Student& student : class_work.students) by_username[student.accounts.username] = &student;

  NamedColumns sheet(folder / layout::submissions, {"number", "problem", "time", "language",
                                                    "verdict", "score", "folder", "file"});
  for (const CsvRow& row : sheet.rows()) {
    const auto slug = std::ranges::find(slugs, sheet.cell(row, "problem"));
    if (slug == slugs.end()) continue;
    const auto student = by_username.find(sheet.cell(row, "student"));
    HandIn hand_in{.programs = {exported_program(folder, sheet.cell(row, "folder"),
                                                 sheet.cell(row, "file"), unpacker)},
                   .time = parse_instant(sheet.cell(row, "time"))};
    hand_in.programs[0].language = sheet.cell(row, "language");
    if (student == by_username.end()) {
      sheet.add_error(row, std::string("this student is not in ") + layout::students, export_again);
    } else if (!hand_in.time) {
      sheet.add_error(row, quoted_excerpt(sheet.cell(row, "time")) + " is not a time",
                      export_again);
    } else if (hand_in.programs[0].files.empty()) {
      sheet.add_error(row, "there are no files in " + quoted_excerpt(sheet.cell(row, "folder")),
                      export_again);
    } else {
      student->second->hand_ins[slug - slugs.begin()].push_back(std::move(hand_in));
    }
  }
  sheet.throw_if_any();

  const NamedColumns comments(folder / layout::comments,
                              {"number", "problem", "author", "time", "comment"});
  for (const CsvRow& row : comments.rows()) {
    if (const auto student = by_username.find(comments.cell(row, "student"));
        student != by_username.end())
      student->second->comments[comments.cell(row, "problem")].push_back(
          comments.cell(row, "comment"));
  }
  return class_work;
}

}  // namespace arbitro::classroom
