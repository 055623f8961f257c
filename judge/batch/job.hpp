// One line of the input of `arbitro batch`: a program, and the tests to grade it on.
#pragma once

#include "grading/inline_program.hpp"

namespace arbitro::batch {

constexpr Bytes max_job_size = 64 * mebibyte;

struct InlineTest {
  std::string input;
  std::string output;
};

struct Job {
  std::string id;  ///< As JSON text, because it may be a string or a number.
  grading::InlineProgram program;
  /// A bundled problem, or the path of a package. If it is empty, the members below apply.
  std::string problem;

  std::vector<InlineTest> tests;
  Limits limits;
  Aggregation scoring = Aggregation::sum;
  /// Judges the outputs, unless a checker is given by its path or by its source.
  Comparison comparison;
  Path checker_path;
  std::optional<grading::InlineProgram> checker_source;
  Protocol protocol = Protocol::testlib;
};

/// Reads a line of JSON. Throws UsageError, naming the mistake.
Job read_job(std::string_view line);

/// Returns the id of a line that may be faulty or cut short, or "null" if none can be read.
std::string id_in(std::string_view line);

}  // namespace arbitro::batch
