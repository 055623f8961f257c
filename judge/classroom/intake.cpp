#include "classroom/intake.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/archive.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/attempts.hpp"
#include "classroom/layouts.hpp"
#include "classroom/names.hpp"

namespace arbitro {
namespace {

constexpr std::size_t most_files = 250'000;

struct Found {
  std::string shown;  ///< Ends with a slash for a folder that has nothing in it.
  Path path;
  std::string defect;
  std::optional<Ownership> owner;
};

/// Zips count as folders. One that cannot be unpacked costs only itself.
void list_files(const Path& folder, const std::string& prefix, int depth, Unpacker& unpacker,
                std::vector<Found>& found) {
  for (const Path& name : files_beneath(folder, most_files - std::min(found.size(), most_files))) {
    Found file{prefix + to_utf8(name.native()), folder / name};
    if (!is_regular_file(symlink_status(file.path))) {
      file.defect = "it is a link or a device, which is never followed";
    } else if (lower_case(name.extension().native()) == ".zip") {
      try {
        if (depth == 3) throw UsageError("it is a zip within three others");
        const Path inner = unpacker.unpack(file.path);
        const std::size_t before = found.size();
        list_files(inner, file.shown + "/", depth + 1, unpacker, found);
        if (found.size() > before) continue;
        file.defect = "the zip is empty";
      } catch (const UsageError& error) {
        file.defect = replace_all(error.what(), file.path.string() + ": ", "");
        file.defect = replace_all(file.defect, file.path.native(), "it");
      }
    }
    found.push_back(std::move(file));
  }
}

/// The one folder that holds every program, unless that is one student's or one problem's.
std::string wrapper_of(const std::vector<Found>& found, const std::string& outer,
                       const std::vector<std::string>& problems, const LanguageTable& languages) {
  std::set<std::string> tops;
  bool is_a_students = false;
  for (const Found& file : found) {
    if (!file.shown.starts_with(outer)) continue;
    const std::string path = file.shown.substr(outer.size());
    const std::size_t slash = path.find('/');
    if (slash == std::string::npos && !languages.claims(path)) continue;
    tops.insert(path.substr(0, slash + 1));
    const std::string stem = lower_case(Path(path.substr(slash + 1)).replace_extension().native());
    const bool names_no_one =
        stem == "main" || stem == "solution" || std::ranges::count(problems, stem, lower_case) > 0;
    is_a_students =
        is_a_students ||
        (names_no_one && languages.claims(path) && !contains(path, "_assignsubmission_") &&
         found.size() <= 2 * problems.size() + 2) ||
        path.find("_assignsubmission_") < slash;
  }
  if (tops.size() != 1 || tops.begin()->empty() || is_a_students) return outer;
  if (std::ranges::count(problems, lower_case(tops.begin()->substr(0, tops.begin()->size() - 1)),
                         lower_case) > 0)
    return outer;
  return outer + *tops.begin();
}

class Registrar {
 public:
  Registrar(const IntakeRequest& request, const std::vector<Found>& found, Intake& intake)
      : roster_(request.roster), intake_(intake) {
    std::map<std::pair<std::string, std::optional<std::size_t>>, std::string> ids;
    for (const Found& file : found) {
      if (!file.owner) continue;
      // Moodle numbers a student anew for each assignment, so only a clash within one counts.
      const auto [known, is_new] =
          ids.try_emplace({file.owner->student, file.owner->problem}, file.owner->id);
      if (known->second != file.owner->id) namesakes_.insert(file.owner->student);
    }
    if (!roster_) return;
    for (const RosterEntry& entry : roster_->entries())
      intake.students.push_back({entry.name, entry.id});
  }

  bool knows(const Ownership& owner) const {
    return places_.contains(key_of(owner)) ||
           (roster_ && roster_->candidates_for(owner.student, owner.id).size() == 1);
  }

  Student& student_for(const Ownership& owner) {
    const auto [place, is_new] = places_.try_emplace(key_of(owner), intake_.students.size());
    if (is_new) {
      if (const auto listed = place_on_roster(owner)) {
        place->second = *listed;
      } else {
        intake_.students.push_back({owner.student, owner.id});
      }
    }
    return intake_.students[place->second];
  }

 private:
  std::string key_of(const Ownership& owner) const {
    return owner.student + "/" + (namesakes_.contains(owner.student) ? owner.id : "");
  }

  std::optional<std::size_t> place_on_roster(const Ownership& owner) {
    if (!roster_) return std::nullopt;
    const std::vector<std::size_t> candidates = roster_->candidates_for(owner.student, owner.id);
    const auto has_id = [&](const std::string& alias) {
      return alias == owner.id || alias.ends_with(" " + owner.id);
    };
    if (candidates.size() == 1 &&
        (!namesakes_.contains(owner.student) ||
         std::ranges::any_of(roster_->entries()[candidates[0]].aliases, has_id)))
      return candidates[0];
    intake_.remarks.push_back(
        fmt::format("{} {}, and has a row apart",
                    owner.student + (owner.id.empty() ? "" : " (" + owner.id + ")"),
                    candidates.empty() ? "is not on the roster"
                                       : "cannot be told from a namesake on the roster"));
    return std::nullopt;
  }

  const std::optional<Roster>& roster_;
  Intake& intake_;
  std::set<std::string> namesakes_;
  std::map<std::string, std::size_t> places_;
};

void find_owners(const IntakeRequest& request, const std::vector<std::string>& problems,
                 const LanguageTable& languages, std::vector<Found>& found) {
  std::vector<std::string> wrappers{""};
  for (std::string inner;
       (inner = wrapper_of(found, wrappers.back(), problems, languages)) != wrappers.back() &&
       wrappers.size() < 3;) {
    wrappers.push_back(inner);
  }
  const auto find_all = [&](const std::string& wrapper, const auto& ownership) {
    for (Found& file : found) {
      if (file.shown.starts_with(wrapper))
        file.owner = ownership(file.shown.substr(wrapper.size()));
    }
    return std::ranges::any_of(found, [](const Found& file) { return file.owner.has_value(); });
  };
  if (request.pattern.empty()) {
    find_all(wrappers.back(),
             [&](const std::string& path) { return ownership_of(path, problems); });
    return;
  }
  const PathPattern pattern(request.pattern, problems);
  for (auto wrapper = wrappers.rbegin(); wrapper != wrappers.rend(); ++wrapper) {
    if (find_all(*wrapper, [&](const std::string& path) { return pattern.ownership_of(path); }))
      return;
  }
}

/// Gives namesakes their ids, or else numbers, and sorts the class.
void tell_apart(std::vector<Student>& students) {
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

std::vector<Found> list_class(const IntakeRequest& request, Unpacker& unpacker) {
  const Path root = is_zip(request.from) ? unpacker.unpack(request.from) : request.from;
  if (std::error_code ignored; !is_directory(root, ignored)) {
    throw UsageError(request.from.string() + (exists(root, ignored)
                                                  ? " is neither a folder nor a zip"
                                                  : " does not exist"));
  }
  std::vector<Found> found;
  list_files(canonical(root), "", 0, unpacker, found);
  for (const Path& own : request.left_out) {
    std::error_code missing;
    const Path real = canonical(own, missing);
    if (!missing)
      std::erase_if(found, [&](const Found& file) { return is_within(file.path, real); });
  }
  const Path inner = sole_subfolder(root).value_or(root);
  for (const std::string& name : folder_names_in(inner)) {
    const bool is_teachers = std::ranges::any_of(request.left_out, [&](const Path& own) {
      return weakly_canonical(own) == canonical(inner / name);
    });
    if (is_teachers || !files_beneath(inner / name, most_files).empty()) continue;
    found.push_back({to_utf8((inner / name).lexically_relative(root).native()) + "/", "",
                     "the folder is empty"});
  }
  return found;
}

}  // namespace

Intake take_in(const IntakeRequest& request, const std::vector<Problem>& problems,
               const LanguageTable& languages, Unpacker& unpacker) {
  std::vector<std::string> names;
  names.reserve(problems.size());
  for (const Problem& problem : problems) names.push_back(problem.name);
  std::vector<Found> found = list_class(request, unpacker);
  find_owners(request, names, languages, found);

  // A loose file makes a student only if it is work: notes.txt is nobody.
  const auto shows_a_student = [&](const Found& file) {
    return file.owner && (file.owner->layout != file_layout || languages.claims(file.shown) ||
                          lower_case(file.shown).ends_with(".zip"));
  };
  std::ranges::stable_partition(found, shows_a_student);
  Intake intake;
  Registrar registrar(request, found, intake);
  std::set<std::string> layouts;
  for (const Found& file : found) {
    if (!shows_a_student(file) && (!file.owner || !registrar.knows(*file.owner))) {
      const char* reason =
          request.pattern.empty() ? "it names no student" : "it does not match the pattern";
      intake.unassigned.push_back(
          {file.shown, file.owner ? "it is not a source in a known language" : reason});
      continue;
    }
    Student& student = registrar.student_for(*file.owner);
    layouts.insert(file.owner->layout);
    if (file.defect.empty()) {
      student.files.push_back(
          {file.shown, file.path, file.owner->own_path, file.owner->problem, file.owner->attempt});
    } else {
      intake.unassigned.push_back({file.shown, file.defect});
    }
  }
  if (layouts.empty()) {
    throw UsageError(fmt::format("{} has no student's work in it{}", request.from.string(),
                                 found.empty() ? ""
                                               : fmt::format(": of {}, {}; see --pattern",
                                                             printable(intake.unassigned[0].file),
                                                             intake.unassigned[0].reason)));
  }
  intake.layout = join({layouts.begin(), layouts.end()}, ", ");
  tell_apart(intake.students);
  for (Student& student : intake.students)
    sort_into_attempts(student, problems, languages, request.policy, intake);
  std::ranges::sort(intake.unassigned, naturally_before, &Gradebook::Unassigned::file);
  return intake;
}

}  // namespace arbitro
