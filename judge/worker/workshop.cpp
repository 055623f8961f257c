#include "worker/workshop.hpp"

#include "base/log.hpp"

namespace arbitro {

std::vector<std::string> installed_languages(Compiler& compiler) {
  std::vector<std::string> ids;
  for (const Language& language : compiler.table().languages) {
    try {
      compiler.toolchains().of(language);
      ids.push_back(language.id);
    } catch (const MissingToolchain& error) {
      log_detail(error.what());
    }
  }
  return ids;
}

}  // namespace arbitro
