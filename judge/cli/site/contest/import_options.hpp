// The options and the work of `contest import`.
#pragma once

#include "cli/context.hpp"
#include "cli/options.hpp"
#include "contest/contest.hpp"
#include "db/database.hpp"

namespace arbitro::cli {

class ImportOptions {
 public:
  static constexpr const char* usage =
      "import CONTEST FILE... [--logins FILE.html [--url URL]] [--replace-passwords] [--dry-run]";

  void declare(OptionList& options);
  bool is_any_given() const { return !sheet_.empty() || !url_.empty() || replaces_passwords_; }

  void import_files(const Context& context, db::Database& database, const contest::Contest& contest,
                    const std::vector<std::string>& paths, bool is_dry_run) const;

 private:
  std::string sheet_;
  std::string url_;
  bool replaces_passwords_ = false;
};

}  // namespace arbitro::cli
