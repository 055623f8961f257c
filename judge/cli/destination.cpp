#include "cli/destination.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "base/errors.hpp"

namespace arbitro::cli {

Path destination_of(const std::string& name, const std::vector<std::string>& other_files) {
  const auto refusal = [&](const std::string& why) {
    return UsageError(fmt::format("cannot write {}: {}", name, why));
  };
  if (name == "-") throw refusal("name a file, since stdout has the usual result");
  std::error_code error;
  const auto found = status(Path(name), error);
  if (is_directory(found) || name.ends_with('/')) throw refusal("it is a folder");
  if (exists(found) && !is_regular_file(found)) throw refusal("it is not a regular file");
  Path path = weakly_canonical(absolute(Path(name)), error);
  if (error) throw refusal(error.message());
  for (const std::string& other : other_files) {
    if (!other.empty() && weakly_canonical(absolute(Path(other)), error) == path)
      throw refusal("the command line also names it for something else");
  }
  const Path trial = path.parent_path() / fmt::format(".arbitro-{}", gettid());
  if ((exists(found) && access(path.c_str(), W_OK) < 0) ||
      !try_open(trial, O_WRONLY | O_CREAT | O_NOFOLLOW)) {
    throw refusal(std::generic_category().message(errno));
  }
  unlink(trial.c_str());
  return path;
}

}  // namespace arbitro::cli
