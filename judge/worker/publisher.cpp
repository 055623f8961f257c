#include "worker/publisher.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "db/revisions.hpp"
#include "formats/package.hpp"
#include "grading/package_hiding.hpp"
#include "grading/picture.hpp"
#include "grading/unit_tests/case_listing.hpp"
#include "typesetting/tools.hpp"
#include "worker/assets.hpp"
#include "worker/handout.hpp"
#include "worker/package_copy.hpp"
#include "worker/package_listing.hpp"
#include "worker/published_problem.hpp"

namespace arbitro::worker {
namespace {

/// A package opened and listed in its original location, as opposed to a PackageCopy.
class Original {
 public:
  Original(const Workshop& workshop, const contest::ContestProblem& problem) {
    engine::Engine& engine = workshop.compiler.engine();
    problem_ =
        formats::open_problem(problem.package, workshop.bundle, unpacker_, problem.link_root);
    listing_ = list_package(problem_, engine.store().folder());
    grading::hide_package(problem_, engine);
  }

  const Problem& problem() const { return problem_; }
  const PackageListing& listing() const { return listing_; }

 private:
  Unpacker unpacker_;
  Problem problem_;
  PackageListing listing_;
};

/// Throws PackageError if the copy's structure differs from the original's. A copy that lacks a
/// file may still be a valid package, but would grade differently.
void require_likeness(const Problem& original, const Problem& copy) {
  const auto outline = [](const Problem& problem) {
    return std::tuple(problem.format, problem.tests.size(), subtask_names(problem),
                      harness_names(problem), problem.checker.has_value(),
                      problem.interactor.has_value());
  };
  if (outline(original) == outline(copy)) return;
  throw PackageError(Diagnostic{
      original.manifest, 0, "a copy of the package does not read as the package does",
      "move what it needs out of hidden folders and the site's data folder, and load it again"});
}

/// Builds the tests and the handout (what contestants may see), puts their files in the store, and
/// records them in `revision` and `kit`.
void build(const Workshop& workshop, const Problem& problem, Progress& progress,
           contest::Revision& revision, contest::GradingKit& kit) {
  grading::JuryPrograms jury(problem, workshop.compiler, workshop.library);
  const grading::TestSet tests = grading::build_test_set(jury, progress);
  for (const auto& warnings :
       {tests.warnings, grading::checksum_differences(problem, tests, true)}) {
    for (const Diagnostic& warning : warnings) revision.warnings.push_back(to_string(warning));
  }
  if (std::string fault = grading::illustrate_sample(jury).fault; !fault.empty())
    revision.warnings.push_back(std::move(fault));
  engine::Store& store = jury.engine().store();
  for (const grading::TestData& test : tests.tests) {
    contest::GradingKit::Test& kept = kit.tests.emplace_back();
    kept.input = keep_asset(store, test.declared->name + ".in", test.input);
    kept.answer = keep_asset(store, test.declared->name + ".ans", test.answer);
  }
  revision.tests = tests.revision;
  revision.handout = make_handout(jury, tests, revision.warnings);
}

void upload_all(const engine::Store& store, db::Database& database, const contest::Handout& handout,
                const contest::GradingKit& kit, Progress& progress) {
  std::vector<contest::Asset> assets = contest::assets_of(handout);
  for (const contest::GradingKit::Entry& entry : kit.entries) assets.push_back(entry.file);
  for (const auto& [input, answer] : kit.tests) assets.insert(assets.end(), {input, answer});
  std::set<Digest> stored;
  progress.begin("storing", assets.size());
  for (const contest::Asset& asset : assets) {
    if (stored.insert(asset.digest).second) upload(store, database, asset);
    progress.step({});
  }
}

/// Returns whether `revision` has the package's files, and all its rules on scores and samples,
/// and has no LaTeX statement that can now be rendered.
bool is_current(const Original& original, const contest::Revision& revision) {
  const Problem& problem = original.problem();
  const auto has_public_files = [](const Test& test) {
    const PublicFiles& files = test.public_files;
    return !(files.input / files.answer / files.input_download / files.answer_download).empty();
  };
  const bool needs_package_rules = problem.rounding ||
                                   problem.score_mode != ScoreMode::best_of_each_subtask ||
                                   problem.keeps_outputs || !problem.sample_interactions.empty() ||
                                   std::ranges::any_of(problem.tests, has_public_files);
  const auto is_latex = [](const contest::Handout::Statement& statement) {
    return statement.file.name.ends_with(".tex");
  };
  const bool needs_rendering = std::ranges::any_of(revision.handout.statements, is_latex) &&
                               typesetting::find_tool(typesetting::pandoc);
  return original.listing().digest == revision.package && !needs_rendering &&
         (revision.handout.has_package_rules || !needs_package_rules);
}

/// Returns the revision's problem, for its settings alone: its paths lead nowhere.
Problem settings_of(engine::Store& store, db::Database& database,
                    const contest::Revision& revision) {
  const contest::GradingKit kit = db::read_kit(database, revision.slug, revision.number);
  const Descriptor no_pruning = store.hold_entries();
  // The package's files are needed only if it has to be read again.
  const contest::GradingKit no_files{.start = kit.start};
  const contest::GradingKit& needed = kit.problem ? no_files : kit;
  for (const contest::GradingKit::Entry& entry : needed.entries)
    download(database, store, entry.file, {});
  return published_problem(revision, kit, PackageCopy(store, needed));
}

}  // namespace

bool is_unchanged(const Workshop& workshop, const contest::ContestProblem& problem,
                  const contest::Revision& revision) {
  return is_current(Original(workshop, problem), revision);
}

contest::Revision publish(const Workshop& workshop, db::Database& database,
                          const contest::ContestProblem& problem, Progress& progress,
                          contest::Id actor) {
  const Original original(workshop, problem);
  const PackageListing& listing = original.listing();
  engine::Store& store = workshop.compiler.engine().store();
  const Descriptor no_pruning = store.hold_entries();
  keep_package(listing, store);
  contest::GradingKit kit{listing.entries, listing.start};
  const PackageCopy copy(store, kit, listing.boundary, display_name(original.problem().boundary));
  const Problem declared = copy.open();
  const Problem opened = grading::with_listed_cases(declared, workshop.compiler, progress);
  if (auto current = db::current_revision(database, problem.key());
      current && is_current(original, *current) &&
      reads_as_published(opened, copy, *current,
                         db::read_kit(database, problem.key(), current->number))) {
    return std::move(*current);
  }

  contest::Revision revision;
  revision.slug = problem.key();
  revision.package = listing.digest;
  for (const Diagnostic& warning : all_warnings(original.problem()))
    revision.warnings.push_back(to_string(warning));
  // Listing the unit tests may have added warnings.
  for (const Diagnostic& warning :
       std::span(opened.setter_warnings).subspan(declared.setter_warnings.size()))
    revision.warnings.push_back(to_string(warning));
  require_likeness(original.problem(), declared);
  kit.problem = storable(opened, copy);
  build(workshop, opened, progress, revision, kit);
  for (std::string& warning : revision.warnings) warning = printable(warning);

  upload_all(store, database, revision.handout, kit, progress);
  revision.loaded = now();
  revision.number = db::add_revision(database, revision, kit, actor);
  return revision;
}

void offer_new_languages(const Workshop& workshop, db::Database& database,
                         const contest::Revision& revision) {
  const languages::LanguageTable& table = workshop.compiler.table();
  const auto is_offered = [&](const std::string& id) {
    return std::ranges::count(revision.handout.languages, id) > 0;
  };
  if (std::ranges::all_of(table.languages, is_offered, &languages::Language::id)) return;
  try {
    const Problem problem = settings_of(workshop.compiler.engine().store(), database, revision);
    std::vector<std::string> added = accepted_languages(problem, table);
    std::erase_if(added, is_offered);
    if (!added.empty()) db::add_languages(database, revision.slug, revision.number, added);
  } catch (const std::runtime_error& error) {
    log_warning(revision.slug + " is offered in no new languages: " + error.what());
  }
}

}  // namespace arbitro::worker
