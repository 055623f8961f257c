// Recognises and compares people's names as they appear in the names of files and folders.
#pragma once

#include <string>

namespace arbitro::classroom {

/// Turns "Doe, Jane" into "Jane Doe". A name without exactly one comma is returned unchanged.
std::string given_name_first(const std::string& name);

/// Returns a name in lower case, without accents, spaces and punctuation.
std::string letters_of(const std::string& name);

/// Returns whether text looks like a person's name: two or more capitalised words with no digits.
bool is_like_a_name(const std::string& text);

}  // namespace arbitro::classroom
