#include "base/text/encoding.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/site_place.hpp"
#include "db/copying.hpp"
#include "report/json/site.hpp"

namespace arbitro::cli {
namespace {

ExitStatus report_copy(const Context& context, const std::string& from, const std::string& to) {
  context.console.print(context.options.json
                            ? report::to_json(report::NamedTexts{{"from", from}, {"to", to}})
                            : printable("Copied " + from + " to " + to + "\n"));
  return ExitStatus::success;
}

}  // namespace

ExitStatus backup_command(Context& context) {
  db::Database site(site_place(context.options).url, db::Database::IfAbsent::refuse);
  db::back_up(site, context.options.destination);
  return report_copy(context, site.description(), context.options.destination);
}

ExitStatus migrate_command(Context& context) {
  db::Database site(site_place(context.options).url, db::Database::IfAbsent::refuse);
  db::Database empty(context.options.destination, db::Database::IfAbsent::create);
  db::copy_site(site, empty);
  return report_copy(context, site.description(), empty.description());
}

}  // namespace arbitro::cli
