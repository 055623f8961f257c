// Reads a program that is given as text, such as in a JSON request, exactly as if its files had
// been named on the command line.
#pragma once

#include <map>
#include <string>

#include "grading/jury_programs.hpp"

namespace arbitro::grading {

struct InlineProgram {
  std::string filename;
  std::string source;
  std::string language;  ///< If empty, the language is detected from the name and the source.
  /// Further sources, headers and data files, by name. A name has no folder part.
  std::map<std::string, std::string> files;
};

/// Returns the sources of a program that belongs to no problem. Throws UsageError for an unknown
/// language, an unsafe file name, or files that are too large or too many.
languages::Sources read_inline_program(const InlineProgram& program,
                                       const languages::Compiler& compiler);

/// Like read_inline_program(), but applies the problem's rules for submissions and adds its grader.
/// If the grader cannot be read, throws HostFault, because that is not the caller's mistake.
languages::Sources read_inline_submission(const InlineProgram& program, const JuryPrograms& jury);

}  // namespace arbitro::grading
