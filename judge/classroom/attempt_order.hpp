// Puts a student's attempts at a problem in the order in which they were made.
#pragma once

#include <span>

#include "classroom/hand_in.hpp"

namespace arbitro::classroom {

/// Returns a file's name without its extension, the letter 'v' and anything that is not a letter.
std::string without_numbers(const HandedFile& file);

/// Returns whether two files are named as versions of one are: castle, castle_v2 and castle (3).
inline bool are_versions(const HandedFile& first, const HandedFile& second) {
  return without_numbers(first) == without_numbers(second);
}

/// Reorders a student's attempts so that the most recent comes last, and returns whether that
/// choice is certain. Attempts of low likelihood come first. Of the others, compares the attempt
/// numbers from Canvas or --pattern, then version numbers in the file names, then modification
/// times. Each step only breaks the ties left by the step before.
bool move_latest_to_end(std::span<HandIn> latest);

}  // namespace arbitro::classroom
