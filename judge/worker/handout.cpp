#include "worker/handout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "base/archive/zip_writer.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "engine/import.hpp"
#include "grading/harness.hpp"
#include "model/subtask_sum.hpp"
#include "typesetting/rendering.hpp"
#include "typesetting/samples.hpp"
#include "typesetting/statement_folder.hpp"
#include "typesetting/tools.hpp"
#include "worker/assets.hpp"

namespace arbitro::worker {
namespace {

using Statement = contest::Handout::Statement;
using ZipEntries = std::vector<std::pair<std::string, engine::File>>;

bool takes(const Problem& problem, const languages::LanguageTable& table,
           const languages::Language& language) {
  try {
    grading::additions_for(problem, table, language);
    return problem.type != TaskType::output_only;
  } catch (const languages::UnknownLanguage&) {
    return false;
  }
}

/// Adds files to a handout (the parts of a problem that contestants may see), giving each a unique
/// name.
class Packer {
 public:
  Packer(const grading::JuryPrograms& jury, contest::Handout& handout,
         std::vector<std::string>& warnings)
      : problem_(jury.problem()),
        engine_(jury.engine()),
        store_(jury.engine().store()),
        handout_(handout),
        warnings_(warnings) {}

  /// Adds the statements and their pictures. Call this first: other files can be renamed if their
  /// names clash, but a picture must keep the name that its statement links to.
  void add_statements() {
    std::vector<Diagnostic> warnings;
    for (const typesetting::StatementFile& file :
         typesetting::choose_statements(problem_, warnings)) {
      try {
        add_statement(file, warnings);
      } catch (const typesetting::UnreadableStatement& error) {
        std::ranges::copy(error.diagnostics(), std::back_inserter(warnings));
      }
    }
    for (const Diagnostic& warning : warnings) warnings_.push_back(to_string(warning));
  }

  void add_attachments() {
    std::map<Path, int> uses;
    for (const Path& path : problem_.attachments) ++uses[path.filename()];
    for (const Path& path : problem_.attachments) {
      // The templates for several languages may share a name. Their folders then tell them apart.
      const Path name = uses[path.filename()] > 1 ? path.parent_path().filename() / path.filename()
                                                  : path.filename();
      handout_.downloads.push_back(add(name, engine::File(open_regular_file(path))));
    }
  }

  /// Adds the headers that a grader includes, unless they are attachments. A header that only the
  /// problem's own solutions include is not added.
  void add_grader_headers() {
    constexpr std::array extensions{".h", ".hh", ".hpp"};
    for (const Harness& harness : problem_.harnesses) {
      std::string sources;
      for (const auto& [name, path] : harness.files) {
        if (!Path(name).extension().native().starts_with(".c")) continue;
        sources += read_start(open_regular_file(path).get(), mebibyte);
      }
      for (const auto& [name, path] : harness.files) {
        const bool is_header = std::ranges::count(extensions, Path(name).extension()) > 0;
        const bool is_included =
            contains(sources, '"' + name + '"') || contains(sources, "<" + name + ">");
        if (is_header && is_included && !named_.contains(name))
          handout_.downloads.push_back(add(name, engine::File(open_regular_file(path))));
      }
    }
  }

  void add_samples(const grading::TestSet& tests) {
    ZipEntries entries;
    for (const grading::TestData& test : tests.tests) {
      if (test.declared->is_public) add_sample(test, entries);
    }
    for (const Path& path : problem_.sample_interactions) {
      const engine::File file = engine::import_test_data(store_, path);
      handout_.interactions.push_back(add(path.filename(), file));
      entries.emplace_back(handout_.interactions.back().name, file);
    }
    if (!entries.empty()) add_zip("samples.zip", entries);
  }

  /// Adds the files of the public unit tests. Their helpers are left out, because hidden tests may
  /// share those.
  void add_public_case_files() {
    std::set<std::string> added;
    for (const Test& test : problem_.tests) {
      if (!test.is_public || !added.insert(test.case_file).second) continue;
      const engine::File file(open_regular_file(test.files.at(test.case_file)));
      handout_.downloads.push_back(add(Path(test.case_file).filename(), file));
    }
  }

  void add_inputs(const grading::TestSet& tests) {
    ZipEntries entries;
    for (const grading::TestData& test : tests.tests)
      entries.emplace_back(to_utf8(test.declared->name) + ".in", test.input);
    add_zip("inputs.zip", entries);
  }

 private:
  void add_statement(const typesetting::StatementFile& source, std::vector<Diagnostic>& warnings) {
    using typesetting::Format;
    std::string extension = lower_case(source.path.extension().native());
    engine::File file(open_regular_file(source.path));
    Statement statement{source.language};
    if (source.format == Format::pdf) {
      statement.kind = Statement::Kind::pdf;
    } else if (source.format == Format::latex && !typesetting::find_tool(typesetting::pandoc)) {
      // The source is withheld, because it has the setter's comments. The note in its place makes
      // the site load the problem again once pandoc is installed.
      warnings.push_back(typesetting::missing_tool(typesetting::pandoc, source.path));
      file = store_.put("This statement cannot be shown until the site's admin installs pandoc.\n");
    } else if (source.format != Format::other) {
      const auto rendered = typesetting::render_statement(problem_, source, engine_);
      std::ranges::copy(rendered.warnings, std::back_inserter(warnings));
      for (const auto& [name, picture] : rendered.pictures) {
        if (add_picture(name, picture)) continue;
        warnings.push_back(
            {source.path, 0,
             "the picture " + name +
                 " is not shown: another statement has another picture of that name"});
      }
      if (source.format == Format::markdown) {
        statement.kind = Statement::Kind::markdown;
        file = store_.put(typesetting::markdown_of(problem_, source.path));
      } else {
        extension = contest::rendered_latex_extension;
        file = store_.put(rendered.html);
      }
    }
    statement.file =
        add("statement" + (source.language.empty() ? "" : "." + source.language) + extension, file);
    handout_.statements.push_back(std::move(statement));
  }

  /// Adds what is shown of a public test, and appends to `entries` what may be downloaded of it.
  void add_sample(const grading::TestData& test, ZipEntries& entries) {
    const std::string& name = test.declared->name;
    const PublicFiles& files = test.declared->public_files;
    const engine::File input = typesetting::shows_own_input(problem_) ? test.input : engine::File();
    const engine::File answer =
        typesetting::shows_own_answer(problem_, *test.declared) ? test.answer : engine::File();
    if (problem_.interactor && files.input.empty() && files.answer.empty()) return;

    const auto add_part = [&](const std::string& part, const engine::File& own, const Path& shown,
                              const Path& download) {
      const engine::File file = download.empty() ? own : engine::import_test_data(store_, download);
      contest::Asset asset = add(part, file);
      if (file.size() > 0 || part.ends_with(".in")) entries.emplace_back(asset.name, file);
      if (shown == download && !files.has_interaction) return asset;
      // No panel on the page links to this file.
      if (file.size() > 0) handout_.downloads.push_back(asset);
      return files.has_interaction
                 ? contest::Asset()
                 : add(part + ".statement", engine::import_test_data(store_, shown));
    };
    contest::Handout::Sample sample{name};
    sample.input = add_part(name + ".in", input, files.input, files.input_download);
    sample.answer = add_part(name + ".ans", answer, files.answer, files.answer_download);
    if (!files.has_interaction) handout_.samples.push_back(std::move(sample));
  }

  contest::Asset add(const std::string& wanted, const engine::File& file) {
    std::string name = replace_all(to_utf8(wanted), "/", "-");
    std::ranges::replace_if(name, typesetting::is_unsafe_in_name, '_');
    contest::Asset asset = keep_asset(store_, name, file);
    for (int number = 2; !claim(asset); ++number) {
      asset.name = fmt::format("{}-{}{}", Path(name).stem().native(), number,
                               Path(name).extension().native());
    }
    return asset;
  }

  /// Reserves the asset's name. Returns false if a different file already has that name.
  bool claim(const contest::Asset& asset) {
    return named_.emplace(asset.name, asset.digest).first->second == asset.digest;
  }

  /// Returns false if a different file already has the picture's name.
  bool add_picture(const std::string& name, const engine::File& picture) {
    const bool is_new = !named_.contains(name);
    const contest::Asset asset = keep_asset(store_, name, picture);
    if (is_new) handout_.pictures.push_back(asset);
    return claim(asset);
  }

  void add_zip(const std::string& name, const ZipEntries& entries) {
    Descriptor draft = store_.temporary_file();
    ZipWriter zip(draft.get());
    for (const auto& [place, file] : entries) zip.add(place, file.open()->get());
    zip.finish();
    handout_.downloads.push_back(add(name, engine::File(std::move(draft))));
  }

  const Problem& problem_;
  engine::Engine& engine_;
  engine::Store& store_;
  contest::Handout& handout_;
  std::vector<std::string>& warnings_;
  std::map<std::string, Digest> named_;
};

}  // namespace

std::vector<std::string> accepted_languages(const Problem& problem,
                                            const languages::LanguageTable& table) {
  std::vector<std::string> ids;
  for (const languages::Language& language : table.languages) {
    if (takes(problem, table, language)) ids.push_back(language.id);
  }
  return ids;
}

contest::Handout make_handout(const grading::JuryPrograms& jury, const grading::TestSet& tests,
                              std::vector<std::string>& warnings) {
  const Problem& problem = jury.problem();
  contest::Handout handout;
  handout.title = to_utf8(problem.title);
  handout.type = problem.type;
  handout.time_limit = tests.time_limit;
  handout.memory_limit = problem.limits.memory;
  handout.source_limit = problem.limits.source;
  handout.io = problem.io;
  for (const Subtask& subtask : problem.subtasks)
    handout.subtasks.push_back({subtask.name, rounded_subtask_score(problem, subtask.points)});
  handout.max_score = max_score(problem);
  handout.subtasks_add_up = subtasks_add_up(problem);
  handout.has_package_rules = true;
  handout.score_mode = problem.score_mode;
  if (problem.rounding) handout.score_places = problem.rounding->places;
  if (problem.keeps_outputs) handout.kept_outputs = problem.tests.size();
  handout.preferred_languages = problem.preferred_languages;
  handout.lower_is_better = problem.grouping && problem.grouping->lower_is_better;
  handout.ranks_by_speed = problem.ranks_by_speed;
  handout.languages = accepted_languages(problem, jury.compiler().table());

  Packer packer(jury, handout, warnings);
  packer.add_statements();
  packer.add_attachments();
  packer.add_grader_headers();
  if (problem.type == TaskType::unit_tests) {
    packer.add_public_case_files();
  } else {
    packer.add_samples(tests);
  }
  if (problem.type == TaskType::output_only) packer.add_inputs(tests);
  return handout;
}

}  // namespace arbitro::worker
