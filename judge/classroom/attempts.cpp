#include "classroom/attempts.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "classroom/names.hpp"
#include "grading/outputs.hpp"
#include "languages/source_text.hpp"
#include "languages/sources.hpp"

namespace arbitro::classroom {
namespace {

constexpr const char* unused_part = "it goes with no source that is graded";

std::string extension_of(const HandedFile& file) {
  return lower_case(Path(file.own_path).extension().native());
}
Path folder_of(const HandedFile& file) { return file.path.parent_path(); }

/// Returns the problems that a file is named after. Tries the file's own name first, then each
/// enclosing folder outwards, and stops at the first name that mentions any problem.
std::set<std::size_t> problems_of(const HandedFile& file, const std::vector<std::string>& names) {
  if (file.problem) return {*file.problem};
  std::set<std::size_t> problems;
  for (Path path = Path(file.scope + file.own_path).replace_extension();
       path.has_relative_path() && problems.empty(); path = path.parent_path()) {
    for (const Mention& mention : mentions_in(path.filename().native(), names))
      problems.insert(mention.problem);
  }
  return problems;
}

/// A student's source file, with enough of its text to guess which other files it depends on.
class Source {
 public:
  Source(const HandedFile& handed, const std::vector<std::string>& names)
      : file(&handed), problems(problems_of(handed, names)) {
    if (const Descriptor opened = try_open(handed.path, O_RDONLY))
      text_ = clean_text(read_start(opened.get(), languages::max_submission_size));
    if (extension_of(handed) == ".py")
      modules_ = languages::imports_of(text_, languages::Imports::modules, true);
    std::string spaced = text_;
    std::ranges::replace_if(spaced, std::not_fn(is_word_byte), ' ');
    for (std::string& word : words_of(spaced)) words_.insert(std::move(word));
    std::erase_if(text_, is_blank);
  }

  const HandedFile* file;
  std::set<std::size_t> problems;

  /// Returns whether `other` looks like a part of this file's program (an imported module, or a
  /// file to link with), rather than a separate program.
  bool needs(const Source& other) const {
    const std::string extension = extension_of(*file);
    const bool for_another =
        !problems.empty() && !other.problems.empty() && problems != other.problems;
    if (&other == this || for_another || folder_of(*file) != folder_of(*other.file) ||
        extension != extension_of(*other.file))
      return false;
    const std::string stem = Path(other.file->own_path).stem();
    if (extension == ".py") return std::ranges::count(modules_, stem + ".py") > 0;
    if (extension == ".js") return contains(text_, "'./" + stem) || contains(text_, "\"./" + stem);
    if (extension == ".rs") return contains(text_, "mod" + stem + ";");
    if (extension == ".pas")
      return words_.contains(stem) &&
             contains(lower_case(other.text_), lower_case("unit" + stem + ";"));
    if (extension == ".java" && words_.contains(stem) && !contains(text_, "class" + stem) &&
        !other.words_.contains(Path(file->own_path).stem()))
      return true;
    constexpr std::array linked{".c", ".cpp", ".cc", ".cxx", ".java", ".kt", ".go"};
    return std::ranges::count(linked, extension) > 0 && has_main() && !other.has_main() &&
           !other.text_.empty();
  }

 private:
  bool has_main() const { return words_.contains("main") && contains(text_, "main("); }

  std::string text_;  ///< The source text with all whitespace removed.
  std::set<std::string> words_;
  std::vector<std::string> modules_;
};

/// Returns the main file's name without its extension, the letter 'v' and anything that is not a
/// letter. Versions of a file thus compare equal: castle, castle_v2 and castle (3) all match.
std::string without_numbers(const HandIn& hand_in) {
  std::string name = lower_case(Path(hand_in.files[0].own_path).replace_extension().native());
  std::erase_if(name, [](char byte) { return !is_letter(byte) || byte == 'v'; });
  return name;
}

std::string numbers_in(const HandIn& hand_in) {
  std::string name = Path(hand_in.files[0].own_path).replace_extension();
  std::ranges::replace_if(name, std::not_fn(is_digit), ' ');
  return join(words_of(name), " ");
}

/// Reorders a student's attempts so that the most recent comes last, and returns whether that
/// choice is certain. Compares the attempt numbers from Canvas or --pattern first, then version
/// numbers in the file names, then modification times. Each step only breaks the ties left by the
/// step before.
bool move_latest_to_end(std::span<HandIn> latest) {
  const auto narrow_by = [&](const auto& key) {
    std::ranges::stable_sort(latest, naturally_before, key);
    latest = latest.last(std::ranges::count(latest, key(latest.back()), key));
    return latest.size() == 1;
  };
  if (latest.empty() || narrow_by([](const HandIn& one) { return one.files[0].attempt; }))
    return true;
  const auto alike = [&](const HandIn& one) {
    return without_numbers(one) == without_numbers(latest[0]);
  };
  if (std::ranges::all_of(latest, alike) && narrow_by(numbers_in)) return true;
  const auto time_of = [](const HandIn& one) { return last_write_time(one.files[0].path); };
  std::ranges::stable_sort(latest, {}, time_of);
  // Times within 2 s count as a tie, as files copied or unpacked together differ by less.
  const auto recently = time_of(latest.back()) - std::chrono::seconds(2);
  while (latest.size() > 1 && time_of(latest.front()) < recently) latest = latest.subspan(1);
  std::ranges::stable_sort(latest, naturally_before,
                           [](const HandIn& one) { return one.files[0].own_path; });
  return latest.size() == 1;
}

/// Groups one student's files into attempts at each problem, and records why any file is unused.
class AttemptGrouper {
 public:
  AttemptGrouper(Student& student, const std::vector<Problem>& problems)
      : student_(student), problems_(problems) {
    for (const Problem& problem : problems) names_.push_back(problem.name);
    for (HandedFile& file : student.files) ignore_problem_in_student_name(file);
    student.hand_ins.resize(problems.size());
  }

  void group_outputs(std::size_t problem) {
    const grading::OutputNames output_names(problems_[problem]);
    std::map<Path, HandIn> by_folder;
    std::map<std::size_t, Path> folder_of_test;
    bool repeated = false;
    for (const HandedFile& file : student_.files) {
      if (problems_.size() > 1 && problems_of(file, names_) != std::set{problem}) continue;
      const auto test = output_names.test_for(file.own_path);
      if (!test) {
        reasons_[&file] = "it is not named after a test, as " +
                          Path(problems_[problem].tests[0].name).filename().string() + ".out is";
        continue;
      }
      repeated =
          folder_of_test.try_emplace(*test, folder_of(file)).first->second != folder_of(file) ||
          repeated;
      by_folder[folder_of(file)].files.push_back(file);
      used_.insert(&file);
    }
    // If two folders have an output for the same test, each folder is a separate attempt. Otherwise
    // all the folders together form one attempt.
    std::vector<HandIn>& hand_ins = student_.hand_ins[problem];
    for (const auto& [folder, hand_in] : by_folder) {
      if (repeated || hand_ins.empty()) hand_ins.emplace_back();
      std::ranges::copy(hand_in.files, std::back_inserter(hand_ins.back().files));
    }
  }

  std::vector<Source> read_sources(const languages::LanguageTable& languages) {
    constexpr std::size_t max_sources = 200;
    std::vector<Source> sources;
    for (const HandedFile& file : student_.files) {
      if (is_supplied_by_problem(file)) used_.insert(&file);
      if (is_supplied_by_problem(file) || !languages.has_known_extension(file.own_path)) continue;
      if (sources.size() < max_sources) {
        sources.emplace_back(file, names_);
      } else {
        reasons_[&file] =
            fmt::format("the student has more than the limit of {} sources", max_sources);
      }
    }
    return sources;
  }

  void group_programs(const std::vector<Source>& sources) {
    const auto is_part = [&](const Source& source) {
      return std::ranges::any_of(sources, [&](const Source& other) {
        return other.needs(source) && !source.needs(other);
      });
    };
    const bool any_named = std::ranges::any_of(sources, [&](const Source& source) {
      return !source.problems.empty() && !is_part(source);
    });
    for (const Source& source : sources) {
      if (is_part(source)) {
        reasons_[source.file] = unused_part;
        continue;
      }
      std::set<std::size_t> meant = source.problems;
      for (const Source& part : sources) {
        if (source.problems.empty() && source.needs(part))
          meant.insert(part.problems.begin(), part.problems.end());
      }
      if (problems_.size() == 1 && !any_named) meant = {0};
      if (meant.size() != 1) {
        reasons_[source.file] =
            problems_.size() == 1
                ? "another of the student's files is named after the problem"
                : fmt::format("its name {}", meant.empty() ? "does not say which problem it is for"
                                                           : "fits several problems");
      } else if (problems_[*meant.begin()].type == TaskType::output_only) {
        reasons_[source.file] = "the problem takes outputs, not a program";
      } else {
        student_.hand_ins[*meant.begin()].push_back(hand_in_from(source, sources));
      }
    }
  }

  void list_unused_files() {
    for (const HandedFile& file : student_.files) {
      if (used_.contains(&file)) continue;
      const auto reason = reasons_.find(&file);
      const char* usual = is_header(file) ? unused_part : "it is not a source in a known language";
      student_.not_graded.push_back(
          {file.display_path, reason != reasons_.end() ? reason->second : usual});
    }
  }

 private:
  /// Handles a file name that mentions several problems because the student's name matches one of
  /// them. For example, "Jin Park - castle.c" is for the problem castle, not the problem park.
  void ignore_problem_in_student_name(HandedFile& file) const {
    std::set<std::size_t> meant = problems_of(file, names_);
    if (meant.size() < 2) return;
    for (const Mention& mention : mentions_in(student_.name, names_)) meant.erase(mention.problem);
    if (meant.size() == 1) file.problem = *meant.begin();
  }

  /// Returns whether a file is named like one that a problem supplies, such as its grader. Such a
  /// file is not an attempt, and the problem's own copy would replace it anyway.
  bool is_supplied_by_problem(const HandedFile& file) const {
    const Path name = Path(file.own_path).filename();
    return lower_case(name.stem().native()) != "main" &&
           std::ranges::any_of(problems_, [&](const Problem& problem) {
             return std::ranges::count(harness_names(problem), name.native()) > 0;
           });
  }

  static bool is_header(const HandedFile& file) {
    return extension_of(file) == ".h" || extension_of(file) == ".hpp";
  }

  HandIn hand_in_from(const Source& start, const std::vector<Source>& sources) {
    std::vector<const Source*> program{&start};
    for (std::size_t known = 0; known < program.size(); ++known) {
      for (const Source& other : sources) {
        if (program[known]->needs(other) && std::ranges::count(program, &other) == 0)
          program.push_back(&other);
      }
    }
    HandIn hand_in;
    for (const Source* source : program) {
      hand_in.files.push_back(*source->file);
      used_.insert(source->file);
    }
    for (const HandedFile& file : student_.files) {
      if (!is_header(file) || folder_of(file) != folder_of(*start.file)) continue;
      hand_in.headers.push_back(file);
      used_.insert(&file);
    }
    return hand_in;
  }

  Student& student_;
  const std::vector<Problem>& problems_;
  std::vector<std::string> names_;
  std::set<const HandedFile*> used_;
  std::map<const HandedFile*, std::string> reasons_;
};

}  // namespace

void sort_into_attempts(Student& student, const std::vector<Problem>& problems,
                        const languages::LanguageTable& languages, AttemptPolicy policy,
                        std::vector<std::string>& remarks) {
  AttemptGrouper grouper(student, problems);
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    if (problems[problem].type == TaskType::output_only) grouper.group_outputs(problem);
  }
  grouper.group_programs(grouper.read_sources(languages));
  grouper.list_unused_files();
  student.files.clear();
  for (std::vector<HandIn>& hand_ins : student.hand_ins) {
    std::set<std::string> distinct_names;
    for (const HandIn& hand_in : hand_ins) distinct_names.insert(without_numbers(hand_in));
    if (distinct_names.size() >= 3 || hand_ins.size() >= 10) {
      remarks.push_back(fmt::format(
          "{} has {} attempts at one problem; if they are several students' work, use --pattern",
          student.name, hand_ins.size()));
    }
    if (move_latest_to_end(hand_ins) || policy != AttemptPolicy::last) continue;
    remarks.push_back(
        fmt::format("neither names nor times say which attempt of {} is the last; {} counts, as "
                    "the last by name",
                    student.name, hand_ins.back().files[0].display_path));
  }
}

}  // namespace arbitro::classroom
