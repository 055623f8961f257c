// `contest export`.
#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/text.hpp"
#include "cli/site/contest/actions.hpp"
#include "cli/site/contest/export_folder.hpp"
#include "service/grades.hpp"

namespace arbitro::cli {

void write_contest_out(const Context& context, const ContestArguments& given) {
  given.require_usage(given.words.size() == 1 && !given.folder.empty(),
                      "export CONTEST --out DIR [--assignment NAME]");
  db::Database database(given.site.location().url, db::Database::IfAbsent::refuse);
  const service::LoadedContest loaded = service::restricted_to(
      service::load_contest(database, contest_named(database, given.words[0])), given.assignment);
  const ExportCounts counts = export_contest(database, loaded, given.folder);
  if (counts.unknown_totals > 0)
    log_warning("the totals of " + counted(counts.unknown_totals, "student") +
                " wait for a result or a rejudge");
  print_outcome(context,
                {{"contest", loaded.contest.slug},
                 {"folder", given.folder},
                 {"students", counts.students},
                 {"submissions", counts.submissions},
                 {"pending", counts.unknown_totals}},
                fmt::format("Exported {} and {} to {}", counted(counts.students, "student"),
                            counted(counts.submissions, "submission"), given.folder));
}

}  // namespace arbitro::cli
