// Copies one of a student's programs into a folder of its own, and compiles it.
#pragma once

#include "classroom/hand_in.hpp"
#include "grading/attempt_folder.hpp"
#include "grading/jury_programs.hpp"

namespace arbitro::classroom {

/// Copies a student's file into `folder` as `name`, and returns the copy's path. Throws UsageError
/// if the file is larger than `limit`.
Path copy_into(const grading::AttemptFolder& folder, const HandedFile& file, const Path& name,
               Bytes limit);

struct BuiltProgram {
  languages::Compilation compilation;
  /// The display paths of the sources that were left out because it did not compile with them.
  std::vector<std::string> dropped;
  /// Why the whole program did not compile, if a source that it refers to was left out.
  std::optional<languages::Compilation> failure;
};

/// Compiles a program with its files in their own folders. If that fails, tries again without the
/// sources that may be leftovers, and then with the entry point alone. If nothing compiles, returns
/// or throws the failure of the whole program.
BuiltProgram build_program(grading::JuryPrograms& jury, const StudentProgram& program);

}  // namespace arbitro::classroom
