#include "classroom/attempts.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"
#include "languages/sources.hpp"

namespace arbitro {
namespace {

std::string extension_of(const HandedFile& file) {
  return lower_case(Path(file.own_path).extension().native());
}
Path folder_of(const HandedFile& file) { return Path(file.own_path).parent_path(); }

/// The problems that the nearest name with any mentions: the file's own, then its folders'.
std::set<std::size_t> problems_of(const HandedFile& file, const std::vector<std::string>& names) {
  if (file.problem) return {*file.problem};
  std::set<std::size_t> problems;
  for (Path path = Path(file.own_path).replace_extension(); !path.empty() && problems.empty();
       path = path.parent_path()) {
    for (const Mention& mention : mentions_in(path.filename().native(), names))
      problems.insert(mention.problem);
  }
  return problems;
}

struct Source {
  const HandedFile* file = nullptr;
  std::string text;  ///< Without its blanks.

  explicit Source(const HandedFile& handed) : file(&handed) {
    if (const Descriptor opened = try_open(handed.path, O_RDONLY))
      text = clean_text(read_start(opened.get(), largest_submission));
    std::erase_if(text, is_blank);
  }

  bool has_main() const { return contains(text, "main("); }

  /// Whether `other` is a file of this program, rather than a program of its own.
  bool needs(const Source& other) const {
    if (&other == this || folder_of(*file) != folder_of(*other.file) ||
        extension_of(*file) != extension_of(*other.file))
      return false;
    const std::string stem = Path(other.file->own_path).stem();
    for (const std::string& sign : {"import" + stem, "from" + stem + "import", "./" + stem,
                                    "mod" + stem + ";", "uses" + stem}) {
      if (contains(text, sign)) return true;
    }
    constexpr std::array linked{".c", ".cpp", ".cc", ".cxx", ".java", ".kt", ".go"};
    return std::ranges::count(linked, extension_of(*file)) > 0 && has_main() && !other.has_main() &&
           !other.text.empty();
  }
};

/// What is left of a name without its numbers: the same for castle, castle_v2 and castle (3).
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

/// Returns whether it is certain which is the last.
bool put_in_order(std::vector<HandIn>& hand_ins) {
  const auto sort_by = [&](const auto& key) {
    std::ranges::stable_sort(hand_ins, naturally_before, key);
    return key(hand_ins.back()) != key(hand_ins[hand_ins.size() - 2]);
  };
  if (hand_ins.size() < 2 || sort_by([](const HandIn& one) { return one.files[0].attempt; }))
    return true;
  const auto alike = [&](const HandIn& one) {
    return without_numbers(one) == without_numbers(hand_ins[0]);
  };
  if (std::ranges::all_of(hand_ins, alike) && sort_by(numbers_in)) return true;
  const auto time_of = [](const HandIn& one) { return last_write_time(one.files[0].path); };
  std::ranges::stable_sort(hand_ins, {}, time_of);
  // Files that were copied or unpacked together differ by less.
  if (time_of(hand_ins.back()) - time_of(hand_ins[hand_ins.size() - 2]) > std::chrono::seconds(2))
    return true;
  sort_by([](const HandIn& one) { return one.files[0].own_path; });
  return false;
}

class Sorter {
 public:
  Sorter(Student& student, const std::vector<Problem>& problems)
      : student_(student), problems_(problems) {
    for (const Problem& problem : problems) names_.push_back(problem.name);
    student.hand_ins.resize(problems.size());
  }

  void take_outputs() {
    for (const HandedFile& file : student_.files) {
      constexpr std::array extensions{".out", ".txt", ".ans"};
      std::set<std::size_t> meant = problems_of(file, names_);
      if (problems_.size() == 1) meant = {0};
      if (meant.size() != 1 || problems_[*meant.begin()].type != TaskType::output_only ||
          std::ranges::count(extensions, extension_of(file)) == 0)
        continue;
      std::vector<HandIn>& hand_ins = student_.hand_ins[*meant.begin()];
      hand_ins.resize(1);
      hand_ins[0].files.push_back(file);
      used_.insert(&file);
    }
  }

  void take_programs(const LanguageTable& languages) {
    constexpr std::size_t most_sources = 200;
    std::vector<Source> sources;
    for (const HandedFile& file : student_.files) {
      if (is_given(file)) used_.insert(&file);
      if (is_given(file) || !languages.claims(file.own_path)) continue;
      if (sources.size() < most_sources) {
        sources.emplace_back(file);
      } else {
        reasons_[&file] =
            fmt::format("the student has more than the limit of {} sources", most_sources);
      }
    }
    const auto is_named = [&](const Source& source) {
      return !problems_of(*source.file, names_).empty();
    };
    const auto is_part = [&](const Source& source) {
      return std::ranges::any_of(sources, [&](const Source& other) {
        return other.needs(source) && !source.needs(other);
      });
    };
    const bool any_named = std::ranges::any_of(
        sources, [&](const Source& source) { return is_named(source) && !is_part(source); });
    for (const Source& source : sources) {
      if (is_part(source)) continue;
      std::set<std::size_t> meant = problems_of(*source.file, names_);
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

  void list_the_rest(Intake& intake) {
    for (const HandedFile& file : student_.files) {
      if (used_.contains(&file)) continue;
      const auto reason = reasons_.find(&file);
      const char* usual = is_header(file) ? "it goes with no source that is graded"
                                          : "it is not a source in a known language";
      intake.unassigned.push_back({file.shown, reason != reasons_.end() ? reason->second : usual});
    }
  }

 private:
  /// A copy of a problem's grader is no attempt, and would be replaced in any case.
  bool is_given(const HandedFile& file) const {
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
                        const LanguageTable& languages, AttemptPolicy policy, Intake& intake) {
  Sorter sorter(student, problems);
  sorter.take_outputs();
  sorter.take_programs(languages);
  sorter.list_the_rest(intake);
  student.files.clear();
  for (std::vector<HandIn>& hand_ins : student.hand_ins) {
    if (put_in_order(hand_ins) || policy != AttemptPolicy::last) continue;
    intake.remarks.push_back(
        fmt::format("neither names nor times say which attempt of {} is the last; {} counts, as "
                    "the last by name",
                    student.name, hand_ins.back().files[0].shown));
  }
}

}  // namespace arbitro
