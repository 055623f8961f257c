#include "base/encoding.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/site_place.hpp"
#include "db/copying.hpp"
#include "report/site_json.hpp"

namespace arbitro {
namespace {

ExitStatus report_copy(const Context& context, const std::string& from, const std::string& to) {
  context.console.print(context.options.json ? to_json(NamedTexts{{"from", from}, {"to", to}})
                                             : printable("Copied " + from + " to " + to + "\n"));
  return ExitStatus::success;
}

}  // namespace

ExitStatus backup_command(Context& context) {
  Database site(site_place(context.options).url, Database::IfAbsent::refuse);
  back_up(site, context.options.destination);
  return report_copy(context, site.description(), context.options.destination);
}

ExitStatus migrate_command(Context& context) {
  Database site(site_place(context.options).url, Database::IfAbsent::refuse);
  Database empty(context.options.destination, Database::IfAbsent::create);
  copy_site(site, empty);
  return report_copy(context, site.description(), empty.description());
}

}  // namespace arbitro
