#include "worker/workshop.hpp"

#include "base/log.hpp"

namespace arbitro::worker {

std::vector<std::string> installed_languages(languages::Compiler& compiler) {
  std::vector<std::string> ids;
  for (const languages::Language& language : compiler.table().languages) {
    try {
      compiler.toolchains().of(language);
      ids.push_back(language.id);
    } catch (const languages::MissingToolchain& error) {
      log_detail(error.what());
    }
  }
  return ids;
}

}  // namespace arbitro::worker
