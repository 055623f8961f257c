#include "exporting/statement_files.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/statement_conversion.hpp"
#include "model/natural_language.hpp"

namespace arbitro::exporting {
namespace {

using typesetting::Format;
using typesetting::RenderedStatement;
using typesetting::StatementFile;

/// Returns one statement for each language. One that names no language is taken to be in English.
std::map<std::string, StatementFile> statements_by_language(const Plan& plan) {
  std::vector<Diagnostic> ignored;
  std::map<std::string, StatementFile> statements;
  for (const StatementFile& file : typesetting::choose_statements(plan.problem, ignored))
    statements[file.language.empty() ? "en" : file.language] = file;
  if (statements.empty())
    plan.losses.warn("there is no statement, and other judges' tools ask for one");
  return statements;
}

/// Returns false, with a warning that names `what`, if `write` cannot convert the statement.
bool try_to_write(const Plan& plan, const std::string& what, const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const PackageError& error) {
    const Diagnostic& cause = error.diagnostics().at(0);
    plan.losses.warn(what + " is left out: " + cause.message, cause.remedy);
  } catch (const DiskFull&) {
    throw;
  } catch (const HostFault& error) {
    plan.losses.warn(what + " is left out: " + error.what());
  }
  return false;
}

RenderedStatement rendered(const Plan& plan, const StatementFile& file) {
  if (file.format != Format::markdown && file.format != Format::latex)
    throw PackageError(Diagnostic{file.path, 0, "it has no source in Markdown or LaTeX"});
  RenderedStatement statement =
      typesetting::render_statement(plan.problem, file, plan.jury.engine());
  for (const Diagnostic& warning : statement.warnings)
    plan.losses.warn("in a statement, " + warning.message, warning.remedy);
  if (statement.title.empty()) statement.title = plan.problem.title;
  return statement;
}

void add_pictures(const RenderedStatement& statement, const Path& folder, PackageFolder& package) {
  for (const auto& [name, picture] : statement.pictures) package.add_file(folder / name, picture);
}

std::string latex_text(const std::string& text) {
  std::string result;
  for (const char byte : text) {
    const std::string one(1, byte);
    if (contains("\\^~", one)) {
      result += fmt::format("\\symbol{{{}}}", static_cast<int>(byte));
    } else {
      result += contains("#$%&_{}", one) ? "\\" + one : one;
    }
  }
  return result;
}

/// Writes a statement's source as `path` plus an extension, and returns its title.
std::string write_kattis_source(const Plan& plan, const StatementFile& file, const Path& path,
                                PackageFolder& package) {
  RenderedStatement statement = rendered(plan, file);
  // The format allows Markdown too, but BAPCtools reads only LaTeX.
  const bool keeps_markdown = file.format == Format::markdown &&
                              plan.options.target == Target::kattis &&
                              !typesetting::find_tool(typesetting::pandoc);
  std::string text;
  if (keeps_markdown) {
    text = trim(typesetting::markdown_of(plan.problem, file.path));
    // The judge shows the title itself.
    if (text.starts_with("# ")) text = trim(text.substr(std::min(text.find('\n'), text.size())));
    text += "\n";
  } else {
    text = fmt::format("\\problemname{{{}}}\n\n{}", latex_text(statement.title),
                       converted_text(plan, file.path, statement, Format::latex));
  }
  try_to_write(plan, "a PNG copy of an SVG picture",
               [&] { rasterise_pictures(plan, file.path, statement.pictures, text); });
  package.add_text(path.native() + (keeps_markdown ? ".md" : ".tex"), text);
  add_pictures(statement, path.parent_path(), package);
  return statement.title;
}

std::string primary_language_of(const Plan& plan,
                                const std::map<std::string, StatementFile>& statements) {
  if (statements.contains(plan.problem.primary_language)) return plan.problem.primary_language;
  return statements.empty() || statements.contains("en") ? "en" : statements.begin()->first;
}

}  // namespace

std::map<std::string, std::string> write_kattis_statements(const Plan& plan,
                                                           PackageFolder& package) {
  const bool is_legacy = plan.options.target == Target::domjudge;
  const std::map<std::string, StatementFile> statements = statements_by_language(plan);
  std::map<std::string, std::string> titles;
  for (const auto& entry : statements) {
    const std::string& language = entry.first;
    const StatementFile& file = entry.second;
    const std::string path =
        (is_legacy ? "problem_statement/problem." : "statement/problem.") + language;
    if (file.format == Format::pdf) {
      package.add_copy(path + ".pdf", file.path);
      titles[language] = plan.problem.title;
      continue;
    }
    try_to_write(plan, file.path.filename(), [&] {
      const std::string title = write_kattis_source(plan, file, path, package);
      titles[language] = title;
    });
  }
  if (is_legacy && !statements.empty()) {
    const StatementFile& primary = statements.at(primary_language_of(plan, statements));
    try_to_write(plan, "problem.pdf, which DOMjudge shows,",
                 [&] { package.add_text("problem.pdf", pdf_of(plan, primary.language)); });
  }
  if (titles.empty()) titles["en"] = plan.problem.title;
  return titles;
}

std::string write_cms_statements(const Plan& plan, PackageFolder& package) {
  const std::map<std::string, StatementFile> statements = statements_by_language(plan);
  const std::string primary = primary_language_of(plan, statements);
  // CMS finds translations only by the English names of their languages.
  const bool names_languages = statements.size() > 1 && !language_name_of(primary).empty();
  for (const auto& entry : statements) {
    const std::string name = names_languages ? language_name_of(entry.first) : "statement";
    const std::string what = "the statement in '" + entry.first + "'";
    if (name.empty() || (!names_languages && entry.first != primary)) {
      plan.losses.warn(what + " is left out: CMS's loader cannot tell its language");
      continue;
    }
    const bool is_written = try_to_write(plan, what, [&] {
      package.add_text("statement/" + name + ".pdf", pdf_of(plan, entry.second.language));
    });
    if (!is_written && entry.first == primary) {
      plan.losses.warn("CMS refuses a task that has no statement in PDF",
                       "add statement/" + name + ".pdf to the export");
    }
  }
  return primary;
}

void write_native_statements(const Plan& plan, PackageFolder& package) {
  for (const auto& entry : statements_by_language(plan)) {
    const StatementFile& file = entry.second;
    const std::string stem = file.language.empty() ? "statement" : "statement." + file.language;
    if (file.format == Format::pdf || file.format == Format::other) {
      package.add_copy(stem + file.path.extension().native(), file.path);
      continue;
    }
    try_to_write(plan, file.path.filename(), [&] {
      const RenderedStatement statement = rendered(plan, file);
      // LaTeX depends on the macros and the layout of its own format.
      package.add_text(stem + ".md", file.format == Format::markdown
                                         ? typesetting::markdown_of(plan.problem, file.path)
                                         : fmt::format("# {}\n\n{}", statement.title,
                                                       converted_text(plan, file.path, statement,
                                                                      Format::markdown)));
      add_pictures(statement, "", package);
    });
  }
}

void copy_attachments(const Plan& plan, PackageFolder& package, const std::string& folder) {
  std::set<std::string> taken;
  for (const Path& file : plan.problem.attachments)
    package.add_copy(folder + "/" + unused_name(portable_name(file.filename().native()), taken),
                     file);
}

}  // namespace arbitro::exporting
