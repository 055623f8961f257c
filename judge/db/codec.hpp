// Converts values to and from the JSON stored in the database. Every later release must still be
// able to read this JSON.
//
// Decoding ignores unknown keys, and leaves a member at its default if its key is absent. Encoding
// omits empty members. A score is stored as a fraction, a duration as microseconds, an enumerator
// as its name, a floating-point number as text, a map as a list of pairs, and text that is not
// UTF-8 as {"hex": "..."}.
#pragma once

#include "contest/member.hpp"
#include "contest/revision.hpp"
#include "contest/submission.hpp"

namespace arbitro::db::sql {

/// A result's test previews as stored. Each `picture` field holds a digest, which is the key of the
/// actual picture in the `pictures` table.
struct StoredPreviews {
  std::vector<TestPreview> of_public_tests;
  std::vector<TestPreview> of_hidden_tests;
};

/// The parts of a contest that have no column of their own.
struct StoredContest {
  contest::SettingTexts settings;
  std::vector<contest::ContestProblem> problems;
  bool is_freeze_lifted = false;
  std::optional<contest::FileState> last_file;
  contest::Affiliations affiliations;
};

using Texts = std::vector<std::string>;

// The end of codec.cpp lists the types for which encode() and decode() exist.

template <typename Stored>
std::string encode(const Stored& value);

/// Parses the output of encode(). Throws HostFault if the text is corrupt.
template <typename Stored>
Stored decode(std::string_view text);

}  // namespace arbitro::db::sql
