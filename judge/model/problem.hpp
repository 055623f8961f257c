// A problem as plain values, whatever package it came from. How a program gets its input, how its
// output is judged and how tests add up to a score are separate settings.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/units.hpp"
#include "model/conventions.hpp"
#include "model/solution.hpp"
#include "model/subtask.hpp"

namespace arbitro::inline model {

constexpr std::size_t most_tests = 100'000;
constexpr std::size_t most_subtasks = 1000;
constexpr int most_processes = 32;
constexpr int most_passes = 1000;

enum class TaskType { batch, interactive, communication, output_only };

/// Whose conventions the validators, the checker and the interactor follow.
enum class Protocol { testlib, cms, kattis };

/// The time limit is the least multiple of `resolution` that is `factor` times the slowest run.
struct TimeDerivation {
  double factor = 1;
  Duration resolution = std::chrono::seconds(1);
  /// A solution that gets what it should only with so many times the limit earns a mere warning.
  double safety_margin = 1;
};

struct Limits {
  Duration time = std::chrono::seconds(1);
  Bytes memory = 256 * mebibyte;
  Bytes output = 64 * mebibyte;
  bool threads = false;  ///< Solutions are meant to be parallel, and are built with OpenMP.
  std::map<std::string, double> time_multipliers;  ///< By language.
  Origin time_multipliers_origin;
  /// If present, `time` is only the limit under which the solutions are measured.
  std::optional<TimeDerivation> derivation;
  std::optional<Bytes> source;
  Duration checker_time = std::chrono::seconds(10);
  Bytes checker_memory = 2 * gibibyte;
};

struct InputOutput {
  std::string input_file;   ///< Empty: stdin.
  std::string output_file;  ///< Empty: stdout.
  bool or_stdio = false;    ///< The streams work as well, and so do both cases of the names.
  /// The same for the model solution alone, which the package's own tools may run on the streams.
  bool model_or_stdio = false;
};

/// For TaskType::communication: the copies of the submission that the manager talks to.
struct Processes {
  int count = 1;
  bool use_fifos = false;  ///< They are given two paths, rather than talk on stdin and stdout.
};

/// The recorded digests of the generated inputs, by test name.
struct Checksums {
  Path file;
  std::optional<std::map<std::string, Digest>> digests;  ///< Absent if there is no such file.
};

/// How the points of a tree of groups become the score.
struct GroupScoring {
  std::vector<Group> groups;  ///< The first is the root. One named as a subtask gives its score.
  std::optional<Program> grader;
  bool pass_fail = false;  ///< Points do not matter: all or nothing, by the root's verdict.
  bool lower_is_better = false;
  std::optional<Score> most;  ///< Absent if there is no bound.
};

struct Problem {
  std::string name;
  std::string title;
  std::string format = "native";  ///< The name of the package format, which is only displayed.
  Conventions conventions;
  Path manifest;
  Path boundary;              ///< No file of it lies outside this folder, by any link.
  std::vector<Path> folders;  ///< Where its files are. Its programs include headers from these.
  std::vector<Path> statements;
  std::vector<Path> attachments;

  TaskType type = TaskType::batch;
  int passes = 1;  ///< The most runs on one test; the checker or the interactor asks for each.
  Processes processes;
  Limits limits;
  InputOutput io;
  bool ranks_by_speed = false;
  std::vector<Harness> harnesses;
  std::vector<std::string> languages;  ///< As for Harness::language. None: any.

  Protocol protocol = Protocol::testlib;
  Checking checking;
  std::optional<Program> checker;
  std::optional<Program> interactor;  ///< Or the manager.
  std::vector<Program> validators;
  std::vector<ValidatorCall> validation;  ///< Of an input that is of no subtask.
  std::optional<Program> visualizer;
  NamedFiles preparation_files;                  ///< For generators and validators to read.
  std::map<std::string, std::string> constants;  ///< For each "{{name}}" in its own programs.

  std::vector<Test> tests;
  std::vector<Subtask> subtasks;
  std::optional<GroupScoring> grouping;
  Checksums checksums;
  std::vector<Solution> solutions;
  std::vector<SelfTest> self_tests;
  std::optional<Program> stress_generator;
  std::vector<std::string> stress_arguments;

  /// The problem that this is a part of, since a derived time limit depends on all the tests.
  std::shared_ptr<const Problem> whole;
  std::vector<Diagnostic> warnings;
  std::vector<Diagnostic> setter_warnings;  ///< Of what has no bearing on grading.
};

/// Whether there is a first solution, and nothing says that it is less than right.
bool has_model_solution(const Problem& problem);

/// Whether a solution is the outputs themselves, not a program that makes them.
bool is_folder_of_outputs(const Problem& problem, const Program& solution);

/// 0 if there is no bound.
Score max_score(const Problem& problem);
bool has_unbounded_score(const Problem& problem);

std::vector<std::string> subtask_names(const Problem& problem);
std::vector<std::string> generator_names(const Problem& problem);
std::vector<std::string> harness_names(const Problem& problem);
std::vector<std::size_t> every_test(const Problem& problem);
std::vector<Diagnostic> all_warnings(const Problem& problem);

/// The problem with only the named subtasks and their tests, for grading. A requirement on a
/// subtask that is left out is dropped. Throws UsageError for an unknown name.
Problem only_subtasks(const Problem& problem, const std::vector<std::string>& names);

}  // namespace arbitro::inline model
