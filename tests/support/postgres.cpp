#include "support/postgres.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "support/scratch.hpp"

namespace arbitro::test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65534;
constexpr int postgres_port = 15432;  // It only names the socket.

/// Returns the folder of the newest installed version, or an empty path if there is none.
Path installation() {
  const Path all = "/usr/lib/postgresql";
  Path newest;
  for (const std::string& version : folder_names_in(all)) {
    if (exists(all / version / "bin/initdb")) newest = all / version;
  }
  return newest;
}

/// Returns a command that runs as an ordinary user, because PostgreSQL refuses to run as root.
Launch launch_of(const std::string& program, const std::vector<std::string>& arguments) {
  Launch launch{.command = {"setpriv", "--pdeathsig=QUIT"}, .folder = "/"};
  if (geteuid() == 0) {
    launch.command.insert(
        launch.command.end(),
        {fmt::format("--reuid={}", nobody), fmt::format("--regid={}", nobody), "--clear-groups"});
  }
  launch.command.push_back(installation() / "bin" / program);
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return launch;
}

void hand_over(const Path& folder) {
  if (geteuid() != 0) return;
  checked(lchown(folder.c_str(), nobody, nobody), "hand a folder to PostgreSQL");
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    checked(lchown(entry.path().c_str(), nobody, nobody), "hand a file to PostgreSQL");
  }
}

}  // namespace

bool Postgres::is_installed() { return !installation().empty(); }

Postgres::Postgres() : folder_(fs::temp_directory_path() / "arbitro-postgres") {
  // Copying a cluster is much faster than making a new one.
  const Path pattern = build_folder() / ("postgres-" + installation().filename().string());
  if (!exists(pattern)) make_template(pattern);
  fs::copy(pattern, data(), fs::copy_options::recursive);
  fs::permissions(data(), fs::perms::owner_all);
  hand_over(folder_.path());
  start();
}

void Postgres::make_template(const Path& destination) const {
  const Path password_file = Path(folder_.path()) / "password";
  replace_file(password_file, password);
  hand_over(folder_.path());
  const Finished made =
      Running(launch_of("initdb", {"--no-sync", "--locale=C", "--encoding=UTF8", "--wal-segsize=1",
                                   "--username=arbitro", "--auth=password",
                                   "--pwfile=" + password_file.string(), data()}))
          .wait();
  if (made.status != 0) throw HostFault("initdb failed: " + made.err);
  const TemporaryFolder draft(destination);
  fs::copy(data(), Path(draft.path()) / "data", fs::copy_options::recursive);
  std::error_code another_was_first;
  fs::rename(Path(draft.path()) / "data", destination, another_was_first);
  fs::remove_all(data());
}

std::string Postgres::url() const {
  return fmt::format("postgresql://arbitro:{}@/postgres?host={}&port={}", password,
                     replace_all(folder_.path(), " ", "%20"), postgres_port);
}

void Postgres::stop() {
  if (!server_) return;
  kill(server_->id(), SIGQUIT);
  server_->wait();
  server_.reset();
}

void Postgres::start() {
  server_.emplace(launch_of(
      "postgres", {"-D", data(), "-k", folder_.path(), "-p", std::to_string(postgres_port), "-c",
                   "listen_addresses=", "-c", "fsync=off", "-c", "shared_buffers=32MB", "-c",
                   "dynamic_shared_memory_type=mmap"}));
  if (!eventually([&] { return contains(server_->err_so_far(), "ready to accept connections"); })) {
    throw HostFault("PostgreSQL did not start: " + server_->err_so_far());
  }
}

void Postgres::restart() {
  stop();
  start();
}

}  // namespace arbitro::test
