#include "cli/site/commands.hpp"
#include "cli/site/copy_report.hpp"
#include "cli/site/location.hpp"
#include "db/copying.hpp"

namespace arbitro::cli {

namespace {

class MigrateCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro migrate --data contest-data --to postgresql://arbitro@db.example/contest";
  }

  void declare(OptionList& options) override {
    site_.declare(options);
    options.text("--to", "URL", destination_, "The empty database").require();
  }

  ExitStatus run(const Context& context) const override {
    db::Database site(site_.location().url, db::Database::IfAbsent::refuse);
    db::Database empty(destination_, db::Database::IfAbsent::create);
    db::copy_site(site, empty);
    return report_copy(context, site.description(), empty.description());
  }

 private:
  DatabaseOptions site_;
  std::string destination_;
};

}  // namespace

std::unique_ptr<Command> migrate_command() { return std::make_unique<MigrateCommand>(); }

}  // namespace arbitro::cli
