// What `gradebook` grades and by which rules: some problems, a course's file, or a site's export.
#pragma once

#include "classroom/class_grading.hpp"
#include "cli/problem_options.hpp"

namespace arbitro::cli {

/// Returns whether an argument is a contest's or a course's file, and not a problem.
bool is_course_file(const std::string& name);

/// The problems to grade, and the course whose rules apply to them.
struct GradingPlan {
  /// If no file gave a course, this is one with the problems and the options of the command line.
  contest::Contest course;
  bool is_from_file = false;
  /// The problems to grade. Each is named by its slug in `course`.
  std::vector<Problem> problems;
  std::vector<std::string> remarks;

  std::vector<std::string> slugs() const;
};

/// The argument PROBLEM, which may be a course's file, and the options that give a course's rules.
struct CourseOptions {
  ProblemListOptions problems;
  std::string assignment;
  std::optional<contest::LatePenalty> late_penalty;
  std::string adjustments;

  void declare(OptionList& options);

  /// Opens the problems. `site_export` is the folder of an export, or empty.
  GradingPlan open(const Context& context, const LimitOptions& limits,
                   const Path& site_export) const;

  /// Reads the export's adjustments and then the teacher's, and applies all the rules.
  void apply(const GradingPlan& plan, const Path& site_export, const LegacyEncoding& encoding,
             classroom::ClassWork& class_work) const;
};

}  // namespace arbitro::cli
