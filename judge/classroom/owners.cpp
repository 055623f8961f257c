#include "classroom/owners.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "classroom/names.hpp"
#include "classroom/path_pattern.hpp"

namespace arbitro::classroom {
namespace {

using Indices = std::vector<std::size_t>;

/// Returns whether text looks like a person's name: two or more capitalised words with no digits.
bool is_like_a_name(const std::string& text) {
  const std::vector<std::string> words = words_of(replace_all(text, "_", " "));
  return words.size() > 1 && std::ranges::all_of(words, [](const std::string& word) {
           return word[0] >= 'A' && word[0] <= 'Z' && std::ranges::none_of(word, is_digit);
         });
}

/// Walks down the class's folders and finds each file's owner. It descends through folders that
/// contain several students, and stops at a folder that belongs to one student.
class OwnerFinder {
 public:
  OwnerFinder(const std::vector<std::string>& paths, const ClassFacts& facts)
      : owners(paths.size()), paths_(paths), facts_(facts) {}

  std::vector<std::optional<Ownership>> owners;

  /// Finds the owners of `files`, which are all the files beneath the folder `scope`. That folder
  /// contains students, rather than belonging to one.
  void visit(const Indices& files, const std::string& scope, std::optional<std::size_t> problem) {
    std::map<std::string, Indices> folders;
    std::set<std::string> with_work;
    for (const std::size_t file : files) {
      const std::string rest = paths_[file].substr(scope.size());
      const std::string folder = rest.substr(0, rest.find('/') + 1);
      folders[folder].push_back(file);
      if (facts_.languages.has_known_extension(rest)) with_work.insert(folder);
    }
    for (const auto& [folder, inside] : folders) {
      const std::string inner = scope + folder;
      const bool alone = with_work.empty() ? folders.size() - folders.count("") == 1
                                           : with_work == std::set{folder};
      if (!folder.empty() && holds_students(inside, scope, folder, alone)) {
        const auto named = problem_named(folder_name(folder), facts_.problems);
        visit(inside, inner, named ? named : problem);
        continue;
      }
      for (const std::size_t file : inside) {
        auto& owner = owners[file] =
            ownership_of(paths_[file].substr(scope.size()), facts_.problems, problem.has_value());
        if (owner) owner->scope = scope;
        if (owner && problem) owner->problem = problem;
      }
    }
  }

 private:
  static std::string folder_name(const std::string& folder) {
    return without_zip(folder.substr(0, folder.size() - 1));
  }

  /// Returns whether a path has only generic names, such as "src/main.cpp" or a problem's name, and
  /// so cannot identify a student.
  bool is_generic_path(const Path& path) const {
    std::string stem = lower_case(path.stem().native());
    const bool plain = stem == "main" || stem == "solution" || problem_named(stem, facts_.problems);
    return plain && std::ranges::all_of(path.parent_path(), [&](const Path& folder) {
             return folder == "src" || !mentions_in(folder.native(), facts_.problems).empty();
           });
  }

  /// Guesses whether `folder` contains several students' work, rather than being one student's
  /// folder. `alone` says that no sibling folder competes with it as the place for the work.
  bool holds_students(const Indices& files, const std::string& scope, const std::string& folder,
                      bool alone) const {
    const std::string name = folder_name(folder);
    const auto own = ownership_of(folder, facts_.problems, true);
    if (own && !own->id.empty()) return false;
    const bool of_problem = problem_named(name, facts_.problems).has_value();
    if (facts_.roster && !of_problem && !facts_.roster->candidates_for(name, "").empty())
      return false;
    constexpr std::array side_folders{"late",  "emailed",       "email",      "mail",
                                      "extra", "resubmissions", "resubmitted"};
    if (std::ranges::count(side_folders, join(folded_words(name), "")) > 0) return true;
    std::size_t sources = 0;
    bool has_start = false;
    bool all_known = true;
    bool anonymous = true;
    std::set<std::string> known;
    for (const std::size_t file : files) {
      const std::string rest = paths_[file].substr(scope.size() + folder.size());
      if (contains(rest, "_assignsubmission_")) return true;
      const auto owner = ownership_of(rest, facts_.problems, of_problem);
      const bool listed =
          owner && facts_.roster && !facts_.roster->candidates_for(owner->student, "").empty();
      if (listed ||
          (owner && (!owner->id.empty() || (owner->problem && is_like_a_name(owner->student)))))
        known.insert(owner->student);
      if (!facts_.languages.has_known_extension(rest)) continue;
      all_known = all_known && listed;
      ++sources;
      has_start = has_start ||
                  (!contains(rest, "/") && is_generic_path(rest) && !rest.starts_with("solution."));
      anonymous = anonymous && is_generic_path(rest);
    }
    if (known.size() > 1 || (sources > 0 && all_known)) return true;
    // The folder has no source files, so it may hold one student's outputs. It counts as containing
    // students only if it has subfolders.
    if (sources == 0) {
      return (of_problem || alone) && std::ranges::any_of(files, [&](std::size_t file) {
               return paths_[file].find('/', scope.size() + folder.size()) != std::string::npos;
             });
    }
    const bool is_one_program = has_start && sources <= facts_.problems.size() + 3;
    return (of_problem || alone) && !anonymous && !is_one_program;
  }

  const std::vector<std::string>& paths_;
  const ClassFacts& facts_;
};

/// Returns the only subfolder of `outer`, or "" if there are none or several. Files directly in
/// `outer` are ignored.
std::string wrapper_of(const std::vector<std::string>& paths, const std::string& outer) {
  std::set<std::string> folders;
  for (const std::string& path : paths) {
    if (path.starts_with(outer)) folders.insert(path.substr(0, path.find('/', outer.size()) + 1));
  }
  folders.erase("");
  return folders.size() == 1 ? *folders.begin() : "";
}

}  // namespace

std::vector<std::optional<Ownership>> owners_of(const std::vector<std::string>& paths,
                                                const std::string& pattern,
                                                const ClassFacts& facts) {
  OwnerFinder finder(paths, facts);
  Indices all(paths.size());
  std::iota(all.begin(), all.end(), 0);
  if (pattern.empty()) {
    finder.visit(all, "", std::nullopt);
    return std::move(finder.owners);
  }
  // The pattern may or may not include the folders that wrap the whole class. Try it with up to two
  // such folders removed from the paths, and keep the result with the most students.
  const PathPattern matcher(pattern, facts.problems);
  std::vector<std::optional<Ownership>> best(paths.size());
  std::size_t max_students = 0;
  std::string wrapper;
  do {
    std::vector<std::optional<Ownership>> owners(paths.size());
    std::set<std::string> students;
    for (const std::size_t file : all) {
      if (paths[file].starts_with(wrapper))
        owners[file] = matcher.ownership_of(paths[file].substr(wrapper.size()));
      if (owners[file]) students.insert(owners[file]->student);
    }
    if (students.size() > max_students)
      std::tie(max_students, best) = std::pair(students.size(), std::move(owners));
    wrapper = wrapper_of(paths, wrapper);
  } while (!wrapper.empty() && std::ranges::count(wrapper, '/') <= 2);
  return best;
}

}  // namespace arbitro::classroom
