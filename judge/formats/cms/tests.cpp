// Reads a CMS task's tests, which are either stored in input/ or produced as the generation file
// (gen/GEN or gen/cases.gen) describes.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/cms/plan.hpp"
#include "formats/cms/task.hpp"

namespace arbitro::formats {
namespace {

Path stored_test_path(const CmsTask& task, std::string_view kind, std::size_t index) {
  return task.folder / fmt::format("{0}/{0}{1}.txt", kind, index);
}

std::size_t count_stored(const CmsTask& task) {
  std::size_t count = 0;
  while (is_file(stored_test_path(task, "input", count))) ++count;
  return count;
}

Score total_of(const Plan& plan) {
  Score total;
  for (const PlannedSubtask& subtask : plan) total = total + subtask.points;
  return total;
}

/// Parses gen/GEN by CMS's rules. Uses task-maker's rules instead for a task-maker task, or, with a
/// warning, if CMS would reject a file that task-maker accepts.
Plan plan_of_gen(CmsTask& task, const Path& file) {
  const std::string text = task.folder.text_of(file);
  if (task.uses_task_maker) return read_gen(file, text, false);
  std::optional<PackageError> refusal;
  try {
    Plan plan = read_gen(file, text, true);
    if (plan[0].line == 0 || total_of(plan) == 100 || task.overrides_gen()) return plan;
    refusal.emplace(Diagnostic{
        file, 0, fmt::format("the subtasks add up to {} points", total_of(plan).rounded()),
        "CMS takes only 100"});
  } catch (const PackageError& error) {
    refusal = error;
  }
  Plan plan = read_gen(file, text, false);
  if (plan[0].line == 0) throw PackageError(*refusal);
  task.problem.warnings.push_back(
      {file, 0,
       "CMS would refuse this file, so it is read as task-maker reads it, with " +
           total_of(plan).rounded() + " points"});
  return plan;
}

/// Returns whether `<stem>.sh`, for one of `stems`, is a symbolic link to the system's `program`.
/// CMS tasks use links to /bin/echo and /bin/true in place of real scripts.
bool is_link_to(const CmsTask& task, const std::vector<std::string>& stems,
                const std::string& program) {
  return std::ranges::any_of(stems, [&](const std::string& stem) {
    std::error_code not_a_link;
    const Path target = read_symlink(task.folder / (stem + ".sh"), not_a_link);
    return target == "/bin/" + program || target == "/usr/bin/" + program;
  });
}

/// Returns the task's files that generators may read, such as the samples in the statement. The
/// smallest files are taken first, up to 32 MiB and 1000 files.
NamedFiles files_for_generators(const CmsTask& task) {
  constexpr std::array left_out{"input", "output", "bin", "sol", "att", "cor", "check"};
  constexpr std::array bulky{".pdf", ".png", ".jpg", ".exe", ".zip", ".o", ".pyc"};
  std::vector<std::pair<Bytes, Path>> candidates;
  for (const Path& name : files_beneath(task.folder.root(), 4 * max_tests)) {
    const Path path = task.folder / name;
    if (std::ranges::count(left_out, *name.begin()) > 0 ||
        std::ranges::count(bulky, name.extension()) > 0 || !is_file(path))
      continue;
    candidates.emplace_back(file_size(path), name);
  }
  std::ranges::sort(candidates);
  NamedFiles files;
  Bytes bytes_left = 32 * mebibyte;
  for (const auto& [size, name] : candidates) {
    bytes_left -= size;
    if (bytes_left < 0 || files.size() == 1000) break;
    // Skip the two reserved names: the validator's input, and the file to which a solution writes
    // its output.
    if (name != validator_input_name && name != "output.txt") files[name] = task.folder / name;
    if (name == "gen/limiti.yaml" || name == "gen/constraints.yaml")
      files[name.filename()] = task.folder / name;
  }
  return files;
}

/// Turns each PlannedTest into a Test. Each generator and validator is looked up only once.
class TestMaker {
 public:
  TestMaker(CmsTask& task, Path file, bool use_stored)
      : task_(task), file_(std::move(file)), use_stored_(use_stored) {}

  Test make(const PlannedTest& planned, std::size_t subtask, const std::string& subtask_name) {
    const std::size_t index = task_.problem.tests.size();
    Test test{.name = fmt::format("{:03}", index), .origin = {file_, planned.line}};
    if (use_stored_) {
      test.input = stored_test_path(task_, "input", index);
      if (is_file(stored_test_path(task_, "output", index)))
        test.answer = stored_test_path(task_, "output", index);
    } else if (!planned.copied.empty()) {
      test.input = existing(planned.copied, test.origin);
    } else if (planned.generator.empty() && echoes_) {
      test.text = join(planned.arguments, " ") + "\n";
    } else {
      test.generator = generator(planned.generator, test.origin);
      test.generator_arguments = planned.arguments;
    }
    // Only tests copied from the statement's folder are public. The tests that CMS calls "public"
    // reveal their outcome, but not their data.
    test.is_public =
        planned.copied.starts_with("testo/") || planned.copied.starts_with("statement/");
    test.validation.emplace();
    if (planned.validator_arguments.empty()) return test;
    if (const auto found = validator(planned.validator, test.origin)) {
      test.validation->push_back(
          {*found,
           planned.validator_arguments,
           {fmt::format("TM_SUBTASK={}", subtask), fmt::format("TM_TESTCASE={}", index),
            "TM_SUBTASK_NAME=" + subtask_name}});
      // If the task has no subtasks, cmsMake passes no subtask number to the validator, whereas
      // task-maker passes 1.
      if (planned.validator.empty() && planned.validator_arguments.size() == 1)
        test.validation->back().retry_argument = "1";
    }
    return test;
  }

 private:
  Path existing(const std::string& name, const Origin& origin) {
    Path path = (task_.folder / name).lexically_normal();
    if (!is_within(path, task_.folder.root())) {
      task_.folder.add_error(origin, quoted_excerpt(name) + " leads out of the package",
                             "move the file into it");
    } else if (!is_file(path)) {
      task_.folder.add_error(origin, "there is no file " + quoted_excerpt(name),
                             "add it, or mend the path");
    } else {
      return path;
    }
    return {};
  }

  /// Returns the source of the default generator or validator, or an empty path. If there are
  /// several, a script is preferred, because a source next to a script is usually an older version
  /// that the script replaced.
  Path default_source(const std::vector<std::string>& stems) {
    std::vector<Path> sources = cms_sources(task_, stems);
    if (sources.size() < 2) return sources.empty() ? "" : sources[0];
    task_.problem.setter_warnings.push_back(
        {sources.back(), 0, "this is used, and not " + sources[0].filename().string(),
         "remove one of the two"});
    return sources.back();
  }

  Program program_at(const Path& path) const {
    Program program = task_.folder.program_at(path);
    program.is_built_without_eval = task_.builds_without_eval;
    return program;
  }

  std::optional<Program> generator(const std::string& name, const Origin& origin) {
    const auto [known, is_new] = generators_.try_emplace(name);
    if (!is_new) return known->second;
    const Path path = name.empty() ? default_source(generator_stems_) : existing(name, origin);
    if (!path.empty()) known->second = program_at(path);
    if (path.empty() && name.empty()) {
      task_.folder.add_error(origin,
                             "there is no generator's source, and the tests are not in input/",
                             "add gen/generatore.py or its like");
    }
    return known->second;
  }

  std::optional<std::size_t> validator(const std::string& name, const Origin& origin) {
    const auto [known, is_new] = validators_.try_emplace(name);
    if (!is_new) return known->second;
    const Path path =
        name.empty() ? default_source({"gen/valida", "gen/validator"}) : existing(name, origin);
    if (path.empty()) return std::nullopt;
    task_.problem.validators.push_back(program_at(path));
    return known->second = task_.problem.validators.size() - 1;
  }

  CmsTask& task_;
  Path file_;
  bool use_stored_;
  std::vector<std::string> generator_stems_{"gen/generatore", "gen/generator"};
  bool echoes_ = is_link_to(task_, generator_stems_, "echo");
  std::map<std::string, std::optional<Program>> generators_;
  std::map<std::string, std::optional<std::size_t>> validators_;
};

/// Adds to each subtask the tests of the subtasks that it depends on, directly or indirectly.
void add_dependencies(CmsTask& task, const Plan& plan, const Path& file) {
  std::vector<Subtask>& subtasks = task.problem.subtasks;
  const std::vector<Subtask> own = subtasks;
  for (std::size_t index = 0; index < plan.size(); ++index) {
    if (!plan[index].dependencies.empty() && !task.uses_task_maker && !task.overrides_gen()) {
      task.folder.add_error({file, plan[index].line},
                            "CMS would ignore this subtask's STDEP, and task-maker refuses it",
                            "rename task.yaml to task.yaml.orig, or remove it");
    }
    std::set<std::size_t> reached{index};
    for (std::vector<std::size_t> open{index}; !open.empty();) {
      const std::size_t from = open.back();
      open.pop_back();
      for (const std::string& name : plan[from].dependencies) {
        if (name != "*" && from == index && std::ranges::count(own, name, &Subtask::name) == 0) {
          task.folder.add_error({file, plan[from].line},
                                "no subtask is named " + quoted_excerpt(name),
                                suggest(name, subtask_names(task.problem)));
        }
        for (std::size_t other = 0; other < own.size(); ++other) {
          if ((name == "*" || own[other].name == name) && reached.insert(other).second)
            open.push_back(other);
        }
      }
    }
    subtasks[index].tests.clear();
    for (const std::size_t other : reached)
      std::ranges::copy(own[other].tests, std::back_inserter(subtasks[index].tests));
  }
}

std::pair<Plan, Path> plan_of(CmsTask& task) {
  if (const Path file = task.folder / "gen/cases.gen"; is_file(file))
    return {read_cases_gen(file, task.folder.text_of(file)), file};
  if (const Path file = task.folder / "gen/GEN"; is_file(file))
    return {plan_of_gen(task, file), file};
  const std::vector<PlannedTest> tests(count_stored(task),
                                       {.validator_arguments = {validator_input_name}});
  return {{{.tests = tests}}, task.problem.manifest};
}

/// Checks the number of tests against n_input and the limits. Returns whether all the tests are
/// stored in input/.
bool are_stored(CmsTask& task, Plan& plan, const Path& file) {
  std::size_t count = 0;
  for (const PlannedSubtask& subtask : plan) count += subtask.tests.size();
  const auto declared = task.reader.integer(task.key("n_input"), 0, max_tests);
  const bool planned = file != task.problem.manifest;
  if (declared && !planned && std::cmp_less(*declared, count))
    plan[0].tests.resize(count = *declared);
  if (declared && std::cmp_not_equal(*declared, count)) {
    task.folder.add_error(
        {task.problem.manifest, task.key("n_input")->line},
        fmt::format("n_input is {}, but {} has {}", *declared,
                    planned ? file.filename().string() : "input/", counted(count, "test")),
        "make them agree");
  } else if (count == 0 || count > max_tests || plan.size() > max_subtasks) {
    task.folder.add_error(
        {file},
        count == 0
            ? "the task has no tests: none in gen/GEN, and no input/input0.txt"
            : fmt::format("over the limit of {} tests or {} subtasks", max_tests, max_subtasks),
        "");
  }
  task.folder.throw_if_any();
  const std::size_t present = count_stored(task);
  if (present > 0 && present != count) {
    task.problem.warnings.push_back(
        {task.folder / "input", 0,
         fmt::format("this has {}, but the task has {}, so {}", counted(present, "test"), count,
                     present < count ? "they are generated anew" : "the rest are not used")});
  }
  return present >= count;
}

/// Fills in the tests and subtasks of `plan`, which was read from `file`.
void read_planned_tests(CmsTask& task, Plan plan, const Path& file) {
  Problem& problem = task.problem;
  TestMaker maker(task, file, are_stored(task, plan, file));
  for (const PlannedSubtask& planned : plan) {
    const std::size_t index = problem.subtasks.size();
    Subtask subtask{.name = planned.name.empty() ? fmt::format("subtask{}", index) : planned.name,
                    .points = planned.points};
    if (std::ranges::count(problem.subtasks, subtask.name, &Subtask::name) > 0 ||
        (planned.tests.empty() && planned.dependencies.empty() && planned.points > 0)) {
      task.folder.add_error({file, planned.line},
                            "this subtask has no tests, or the name of another",
                            "mend or remove it");
    }
    for (const PlannedTest& test : planned.tests) {
      subtask.tests.push_back(problem.tests.size());
      problem.tests.push_back(maker.make(test, index, planned.name));
      subtask.validation = *problem.tests.back().validation;
    }

    problem.subtasks.push_back(std::move(subtask));
  }
  add_dependencies(task, plan, file);
  std::erase_if(problem.subtasks, [](const Subtask& subtask) { return subtask.tests.empty(); });
  task.folder.throw_if_any();
  if (plan[0].line == 0) {
    problem.subtasks[0].name = "all";
    const auto parse_total = [](std::string_view text) {
      const std::optional<Score> total = Score::parse(text);
      return total && *total >= 0 ? total : std::nullopt;
    };
    problem.subtasks[0].points =
        task.reader.parsed(task.key("total_value"), "a number from 0 up", parse_total)
            .value_or(100);
  }
  if (plan[0].line == 0 || (plan.size() == 1 && task.uses_task_maker))
    problem.subtasks[0].aggregation = Aggregation::sum;
  problem.validation = problem.subtasks.back().validation;
  if (file != problem.manifest) problem.preparation_files = files_for_generators(task);
}

}  // namespace

void read_cms_tests(CmsTask& task) {
  const auto declared = task.reader.integer(task.key("n_input"), 0, max_tests);
  task.reader.throw_if_any();
  const std::size_t stored = count_stored(task);
  const bool needs_plan = !task.overrides_gen() || std::cmp_less(stored, *declared);
  task.folder.throw_if_any();
  CmsTask planned = task;
  try {
    auto [plan, file] = plan_of(planned);
    read_planned_tests(planned, std::move(plan), file);
    task = std::move(planned);
  } catch (const PackageError& error) {
    if (needs_plan) throw;
    // The generation file would only have named the subtasks and told how to validate the tests.
    Diagnostic warning = error.diagnostics().at(0);
    warning.message += "; as in CMS, the tests of input/ are used, and they are not validated";
    task.problem.setter_warnings.push_back(std::move(warning));
    Plan plan(1);
    plan[0].tests.resize(stored);
    read_planned_tests(task, std::move(plan), Path(task.problem.manifest));
  }
}

}  // namespace arbitro::formats
