#include "cli/site/commands.hpp"
#include "cli/site/copy_report.hpp"
#include "cli/site/location.hpp"
#include "db/copying.hpp"

namespace arbitro::cli {

namespace {

class BackupCommand final : public Command {
 public:
  std::string example() const override { return "arbitro backup saturday.db --data contest-data"; }

  void declare(OptionList& options) override {
    options.argument("FILE", file_, "The file to make").require();
    site_.declare(options);
  }

  ExitStatus run(const Context& context) const override {
    db::Database site(site_.location().url, db::Database::IfAbsent::refuse);
    db::back_up(site, file_);
    return report_copy(context, site.description(), file_);
  }

 private:
  std::string file_;
  DatabaseOptions site_;
};

}  // namespace

std::unique_ptr<Command> backup_command() { return std::make_unique<BackupCommand>(); }

}  // namespace arbitro::cli
