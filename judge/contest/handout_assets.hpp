#pragma once

#include "contest/revision.hpp"

namespace arbitro::contest {

/// Ends the name of a statement that was rendered from LaTeX. Its kind is `other`, so that a server
/// of an earlier release still offers it, as a download.
constexpr std::string_view rendered_latex_extension = ".tex.html";

inline bool is_rendered_latex(const Handout::Statement& statement) {
  return statement.file.name.ends_with(rendered_latex_extension);
}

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
