#pragma once

#include "contest/revision.hpp"

namespace arbitro::contest {

/// Returns every file of a problem that contestants may download.
inline std::vector<Asset> assets_of(const Handout& handout) {
  std::vector<Asset> assets = handout.downloads;
  assets.insert(assets.end(), handout.pictures.begin(), handout.pictures.end());
  assets.insert(assets.end(), handout.interactions.begin(), handout.interactions.end());
  for (const Handout::Statement& statement : handout.statements) assets.push_back(statement.file);
  for (const Handout::Sample& sample : handout.samples)
    assets.insert(assets.end(), {sample.input, sample.answer});
  return assets;
}

}  // namespace arbitro::contest
