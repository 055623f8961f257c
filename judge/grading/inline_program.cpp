#include "grading/inline_program.hpp"

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "languages/program_folder.hpp"

namespace arbitro::grading {
namespace {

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
languages::Sources read_from_folder(const InlineProgram& program,
                                    const languages::Compiler& compiler,
                                    const std::function<languages::Sources(const Program&)>& read) {
  check_inline_program(program, compiler.table());
  const AttemptFolder folder(compiler.engine().store());
  try {
    return folder.use([&] { return read(write_inline_program(program, folder)); });
  } catch (const languages::UnreadableAddition& error) {
    throw HostFault(error.what());
  }
}

}  // namespace

void check_inline_program(const InlineProgram& program, const languages::LanguageTable& table) {
  require_within_source_limits(program);
  try {
    if (program.language.empty()) {
      table.of_source(program.filename, clean_text(program.source));
    } else {
      table.named(program.language);
    }
  } catch (const languages::UnrecognisedSource&) {
    // The usual message names an option of the command line.
    throw languages::UnrecognisedSource(fmt::format(
        "unknown language of {}: give a 'filename' with a known extension, or a 'language'",
        quoted_excerpt(program.filename)));
  }
}

Program write_inline_program(const InlineProgram& program, const AttemptFolder& folder) {
  Program written;
  written.language = program.language;
  written.files.reserve(program.files.size() + 1);
  written.files.push_back(folder.add(program.filename, program.source));
  for (const auto& [name, text] : program.files) written.files.push_back(folder.add(name, text));
  return written;
}

languages::Sources read_inline_program(const InlineProgram& program,
                                       const languages::Compiler& compiler) {
  return read_from_folder(program, compiler, [&](const Program& written) {
    return languages::gather_sources({.files = written.files, .language = written.language},
                                     compiler.table());
  });
}

languages::Sources read_inline_submission(const InlineProgram& program, const JuryPrograms& jury) {
  return read_from_folder(program, jury.compiler(),
                          [&](const Program& written) { return jury.read_submission(written); });
}

}  // namespace arbitro::grading
