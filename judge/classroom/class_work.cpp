#include "classroom/class_work.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "classroom/attempts.hpp"
#include "classroom/listing.hpp"
#include "classroom/owners.hpp"

namespace arbitro::classroom {
namespace {

/// Maps each file's owner to a Student, matching against the roster if there is one. Adds a Student
/// for an owner who is new, and uses ids to separate students who have the same name.
class StudentMatcher {
 public:
  StudentMatcher(const ClassWorkRequest& request, const std::vector<ClassFile>& found,
                 ClassWork& class_work)
      : roster_(request.roster), class_work_(class_work) {
    std::map<std::string, std::string> ids;
    for (const ClassFile& file : found) {
      if (!file.owner || file.owner->id.empty()) continue;
      // Moodle gives a student a new id for each assignment. Two ids for one name therefore mean
      // two students only if both occur within the same download (scope).
      const auto [known, is_new] =
          ids.try_emplace(file.owner->scope + file.owner->student, file.owner->id);
      if (known->second != file.owner->id) namesakes_.insert(file.owner->student);
    }
    if (!roster_) return;
    for (const RosterEntry& entry : roster_->entries())
      class_work.students.push_back({entry.name, entry.id});
  }

  bool knows(const Ownership& owner) const {
    return student_indices_.contains(key_of(owner)) ||
           (roster_ && roster_->candidates_for(owner.student, owner.id).size() == 1);
  }

  Student& student_for(const Ownership& owner) {
    const auto [place, is_new] =
        student_indices_.try_emplace(key_of(owner), class_work_.students.size());
    if (is_new) {
      Student apart{owner.student, owner.id};
      if (const auto listed = find_on_roster(owner, apart.roster_mismatch)) {
        place->second = *listed;
      } else {
        class_work_.students.push_back(std::move(apart));
      }
    }
    return class_work_.students[place->second];
  }

 private:
  std::string key_of(const Ownership& owner) const {
    return owner.student + "/" + (namesakes_.contains(owner.student) ? owner.id : "");
  }

  std::optional<std::size_t> find_on_roster(const Ownership& owner, std::string& roster_mismatch) {
    if (!roster_) return std::nullopt;
    const std::vector<std::size_t> candidates = roster_->candidates_for(owner.student, owner.id);
    if (candidates.size() == 1 &&
        (!namesakes_.contains(owner.student) || roster_->entries()[candidates[0]].has_id(owner.id)))
      return candidates[0];
    roster_mismatch =
        candidates.empty() ? "not on the roster" : "not told apart from a namesake on the roster";
    class_work_.remarks.push_back(
        fmt::format("{}{} is {}, and has a row apart; {}", owner.student,
                    owner.id.empty() ? "" : " (" + owner.id + ")", roster_mismatch,
                    candidates.empty() ? "add the name, or rename the files"
                                       : "rename the files to the student's id on the roster"));
    return std::nullopt;
  }

  const std::optional<Roster>& roster_;
  ClassWork& class_work_;
  std::set<std::string> namesakes_;
  std::map<std::string, std::size_t> student_indices_;
};

/// Makes the students' names unique, and sorts the students by name. Students with the same name
/// get their id appended, or a number if they have no id.
void make_names_unique_and_sort(std::vector<Student>& students) {
  std::map<std::string, int> count;
  for (const Student& student : students) ++count[student.name];
  std::set<std::string> taken;
  for (Student& student : students) {
    const std::string plain = student.name;
    if (count[plain] > 1 && !student.id.empty()) student.name += " (" + student.id + ")";
    for (int number = 2; !taken.insert(student.name).second; ++number)
      student.name = fmt::format("{} ({})", plain, number);
  }
  std::ranges::stable_sort(students, naturally_before, [](const Student& student) {
    return join(folded_words(student.name), " ");
  });
}

/// Adds every student's ungraded files to `class_work.unassigned`. The files of students who have
/// no attempt at some problem come first, since such a file may be the missing attempt.
void list_unassigned(ClassWork& class_work) {
  std::vector<Gradebook::Unassigned> harmless = std::exchange(class_work.unassigned, {});
  for (const Student& student : class_work.students) {
    std::ranges::copy(student.not_graded,
                      std::back_inserter(lacks_work(student) ? class_work.unassigned : harmless));
  }
  for (auto* files : {&class_work.unassigned, &harmless})
    std::ranges::sort(*files, naturally_before, &Gradebook::Unassigned::file);
  std::ranges::move(harmless, std::back_inserter(class_work.unassigned));
}

}  // namespace

ClassWork collect_class_work(const ClassWorkRequest& request, const std::vector<Problem>& problems,
                             const languages::LanguageTable& languages, Unpacker& unpacker) {
  std::vector<std::string> names;
  names.reserve(problems.size());
  for (const Problem& problem : problems) names.push_back(problem.name);
  std::vector<ClassFile> found = list_class(request.from, request.left_out, unpacker);
  std::vector<std::string> paths;
  paths.reserve(found.size());
  for (const ClassFile& file : found) paths.push_back(file.display_path);
  auto owners = owners_of(paths, request.pattern, {names, languages, request.roster});
  for (std::size_t index = 0; index < found.size(); ++index)
    found[index].owner = std::move(owners[index]);

  // A file outside any student's folder creates a student only if it is a source or a zip. For
  // example, notes.txt must not create a student named "notes".
  const auto identifies_student = [&](const ClassFile& file) {
    return file.owner &&
           (file.owner->layout != file_layout || languages.has_known_extension(file.display_path) ||
            lower_case(file.display_path).ends_with(".zip"));
  };
  std::ranges::stable_partition(found, identifies_student);
  ClassWork class_work;
  StudentMatcher matcher(request, found, class_work);
  std::set<std::string> layouts;
  for (const ClassFile& file : found) {
    if (!identifies_student(file) && (!file.owner || !matcher.knows(*file.owner))) {
      const char* reason =
          request.pattern.empty() ? "it names no student" : "it does not match the pattern";
      class_work.unassigned.push_back(
          {file.display_path, file.owner ? "it is not a source in a known language" : reason});
      continue;
    }
    Student& student = matcher.student_for(*file.owner);
    layouts.insert(file.owner->layout);
    if (file.defect.empty()) {
      student.files.push_back({file.display_path, file.path, file.owner->own_path,
                               file.owner->problem, file.owner->attempt, file.owner->scope});
    } else {
      student.not_graded.push_back({file.display_path, file.defect});
    }
  }
  if (layouts.empty()) {
    throw UsageError(fmt::format(
        "{} has no student's work in it{}", request.from.string(),
        found.empty()
            ? ""
            : fmt::format(": of {}, {}; see --pattern", printable(class_work.unassigned[0].file),
                          class_work.unassigned[0].reason)));
  }
  class_work.layout = join({layouts.begin(), layouts.end()}, ", ");
  make_names_unique_and_sort(class_work.students);
  for (Student& student : class_work.students)
    sort_into_attempts(student, problems, languages, request.policy, class_work.remarks);
  list_unassigned(class_work);
  return class_work;
}

}  // namespace arbitro::classroom
