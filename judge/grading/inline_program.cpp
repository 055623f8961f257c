#include "grading/inline_program.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "grading/attempt_folder.hpp"
#include "languages/program_folder.hpp"

namespace arbitro::grading {
namespace {

/// Refuses a program that is past the limits, before any of it is written to the disk.
void require_within_source_limits(const InlineProgram& program) {
  if (program.files.size() >= languages::max_program_files) {
    throw UsageError(fmt::format("the program has {} files, over the limit of {}",
                                 program.files.size() + 1, languages::max_program_files));
  }
  Bytes size = std::ssize(program.source);
  for (const auto& [name, text] : program.files) size += std::ssize(text);
  if (size > languages::max_submission_size) {
    throw UsageError(fmt::format("the source{} {} bytes, over the limit of {}",
                                 program.files.empty() ? " holds" : " and its files hold", size,
                                 format_bytes(languages::max_submission_size)));
  }
}

/// Writes the program into a temporary folder, and returns the result of `read` on it.
languages::Sources read_from_folder(const InlineProgram& given, const engine::Store& store,
                                    const std::function<languages::Sources(const Program&)>& read) {
  require_within_source_limits(given);
  const AttemptFolder folder(store);
  try {
    return folder.use([&] {
      Program program;
      program.language = given.language;
      program.files.reserve(given.files.size() + 1);
      program.files.push_back(folder.add(given.filename, given.source));
      for (const auto& [name, text] : given.files) program.files.push_back(folder.add(name, text));
      return read(program);
    });
  } catch (const languages::UnreadableAddition& error) {
    throw HostFault(error.what());
  } catch (const languages::UnrecognisedSource&) {
    // The usual message names an option of the command line.
    throw languages::UnrecognisedSource(
        fmt::format("unknown language of {}: give a 'filename' with a known extension, or a "
                    "'language'",
                    quoted_excerpt(given.filename)));
  }
}

}  // namespace

languages::Sources read_inline_program(const InlineProgram& program,
                                       const languages::Compiler& compiler) {
  return read_from_folder(program, compiler.engine().store(), [&](const Program& written) {
    return languages::gather_sources({.files = written.files, .language = written.language},
                                     compiler.table());
  });
}

languages::Sources read_inline_submission(const InlineProgram& program, const JuryPrograms& jury) {
  return read_from_folder(program, jury.engine().store(),
                          [&](const Program& written) { return jury.read_submission(written); });
}

}  // namespace arbitro::grading
