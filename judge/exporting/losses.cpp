#include "exporting/losses.hpp"

#include <algorithm>

namespace arbitro::exporting {

void Losses::add(std::vector<Diagnostic>& list, std::string message, std::string remedy) const {
  Diagnostic diagnostic{manifest_, 0, std::move(message), std::move(remedy)};
  if (std::ranges::find(list, diagnostic) == list.end()) list.push_back(std::move(diagnostic));
}

void Losses::warn(std::string message, std::string remedy) {
  add(warnings_, std::move(message), std::move(remedy));
}

void Losses::change(std::string message, std::string remedy) {
  if (!lossy_) remedy += remedy.empty() ? "pass --lossy to export it anyway" : ", or pass --lossy";
  add(lossy_ ? warnings_ : errors_, std::move(message), std::move(remedy));
}

void Losses::refuse(std::string message, std::string remedy) {
  add(errors_, std::move(message), std::move(remedy));
  throw PackageError(errors_);
}

void Losses::throw_if_errors() const {
  if (!errors_.empty()) throw PackageError(errors_);
}

}  // namespace arbitro::exporting
