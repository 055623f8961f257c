#include "worker/revision_cache.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "db/revisions.hpp"
#include "worker/assets.hpp"
#include "worker/published_problem.hpp"

namespace arbitro::worker {
namespace {

/// The maximum number of cached revisions, which is enough for every problem of a large contest.
/// When the cache is full, the least recently used revision is evicted.
constexpr std::size_t most_kept = 26;

/// Creates the problem's JuryPrograms. The problem was valid on the host that published it, so a
/// PackageError here means that this host's language table lacks a language that the problem names.
grading::JuryPrograms jury_for(const Problem& problem, const Workshop& workshop,
                               const std::string& slug) {
  try {
    return {problem, workshop.compiler, workshop.library, engine::Caching::bypass};
  } catch (const PackageError& error) {
    throw UnfitHost("a worker cannot grade " + slug + ": " + error.what());
  }
}

void pin_program(ReadyRevision& revision, const Program& program) {
  for (const auto& [name, file] : revision.jury.executable(program).files) revision.files.add(file);
}

/// Grading does not need the visualizer, so a failure to compile it is left for the previews to
/// log.
void pin_visualizer(ReadyRevision& revision) {
  const std::optional<Program>& visualizer = revision.problem.visualizer;
  try {
    if (visualizer && !revision.jury.why_cannot_run(*visualizer))
      pin_program(revision, *visualizer);
  } catch (const PackageError& error) {
    log_detail(error.what());
  } catch (const languages::MissingToolchain& error) {
    log_detail(error.what());
  }
}

}  // namespace

ReadyRevision::ReadyRevision(const Workshop& workshop, const contest::Revision& revision,
                             const contest::GradingKit& kit)
    : slug(revision.slug),
      number(revision.number),
      copy(workshop.compiler.engine().store(), kit),
      problem(published_problem(revision, kit, copy)),
      jury(jury_for(problem, workshop, slug)),
      files(jury.engine().store()) {
  const std::vector<const contest::GradingKit::Test*> stored = stored_tests(problem, kit);
  engine::Store& store = jury.engine().store();
  tests.time_limit = revision.handout.time_limit;
  tests.revision = revision.tests;
  for (const std::size_t index : every_test(problem)) {
    if (stored[index] == nullptr)
      throw HostFault("the database lacks test " + problem.tests[index].name + " of " + slug);
    grading::TestData& data = tests.tests.emplace_back();
    data.declared = &problem.tests[index];
    data.input = kept_file(store, stored[index]->input);
    data.answer = kept_file(store, stored[index]->answer);
    data.files = grading::store_files(store, data.declared->files);
    for (const engine::File& file : {data.input, data.answer}) files.add(file);
    for (const auto& [name, file] : data.files) files.add(file);
  }
  for (const contest::GradingKit::Entry& entry : kit.entries) {
    if (entry.link.empty() && entry.file.size > 0)
      files.add({entry.file.digest, entry.file.size, copy.path() / entry.file.name});
  }
  const std::vector<const Program*> programs = grading::judging_programs(problem);
  for (const Program* program : programs) {
    if (const std::optional<std::string> obstacle = jury.why_cannot_run(*program))
      throw UnfitHost("a worker cannot run " + program->name() + " of " + slug + ": " + *obstacle);
  }
  Progress silent;
  jury.compile_all(programs, silent);
  for (const Program* program : programs) pin_program(*this, *program);
  pin_visualizer(*this);
}

std::shared_ptr<RevisionCache::Place> RevisionCache::place_for(const std::string& slug,
                                                               int number) {
  // `old` is declared before the lock, so that an evicted revision's folder is deleted after the
  // mutex is released.
  std::shared_ptr<Place> old;
  const std::scoped_lock lock(mutex_);
  auto found = std::ranges::find(places_, slug, &Place::slug);
  if (found == places_.end() && places_.size() == most_kept) --found;
  if (found != places_.end()) {
    old = *found;
    places_.erase(found);
  }
  if (old && old->slug == slug && old->number == number) return places_.emplace_front(old);
  const std::shared_ptr<Place>& place = places_.emplace_front(std::make_shared<Place>());
  place->slug = slug;
  place->number = number;
  return place;
}

std::shared_ptr<ReadyRevision> RevisionCache::take(const std::string& slug, int number,
                                                   const std::stop_token& stop) {
  const std::shared_ptr<Place> place = place_for(slug, number);
  const std::scoped_lock lock(place->mutex);
  if (place->ready) return place->ready;
  const contest::GradingKit kit = db::read_kit(database_, slug, number);
  engine::Store& store = workshop_.compiler.engine().store();
  const Descriptor no_pruning = store.hold_entries();
  for (const contest::GradingKit::Entry& entry : kit.entries)
    download(database_, store, entry.file, stop);
  for (const auto& [input, answer] : kit.tests) {
    download(database_, store, input, stop);
    download(database_, store, answer, stop);
  }
  if (stop.stop_requested()) throw Cancelled();
  place->ready =
      std::make_shared<ReadyRevision>(workshop_, db::read_revision(database_, slug, number), kit);
  return place->ready;
}

void RevisionCache::clear() {
  const std::scoped_lock lock(mutex_);
  places_.clear();
}

void RevisionCache::forget(const std::string& slug) {
  const std::scoped_lock lock(mutex_);
  places_.remove_if([&](const auto& place) { return place->slug == slug; });
}

}  // namespace arbitro::worker
