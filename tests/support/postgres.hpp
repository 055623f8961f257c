// A PostgreSQL server for one test, on a socket in a private folder.
#pragma once

#include <optional>
#include <string>

#include "base/os/work_folder.hpp"
#include "support/command.hpp"

namespace arbitro::test {

/// The server ends with this object, or with the thread that started it if that ends sooner.
class Postgres {
 public:
  /// When PostgreSQL is not installed, tests skip and give `absence` as the reason.
  static bool is_installed();
  static constexpr const char* absence = "PostgreSQL is not installed (package postgresql)";

  /// Starts the server with one empty database.
  Postgres();
  Postgres(const Postgres&) = delete;
  Postgres& operator=(const Postgres&) = delete;
  ~Postgres() { stop(); }

  /// The URL contains `password`, which the server requires.
  std::string url() const;
  static constexpr const char* password = "open-sesame";

  /// Drops every connection at once, as a crash does.
  void stop();
  /// Starts the server, and returns once it accepts connections.
  void start();
  void restart();

 private:
  Path data() const { return Path(folder_.path()) / "data"; }
  void make_template(const Path& destination) const;

  TemporaryFolder folder_;
  std::optional<Running> server_;
};

}  // namespace arbitro::test
