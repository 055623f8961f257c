// Values as they are stored: JSON that every later release must still read.
//
// A key that is unknown is ignored, and one that is absent leaves its member at the default. Empty
// members are left out. A score is a fraction, a duration is microseconds, an enumerator is its
// name, and text that is not UTF-8 is {"hex": "..."}.
#pragma once

#include "contest/revision.hpp"
#include "contest/submission.hpp"

namespace arbitro::db::sql {

/// Each `picture` in these is the digest of one in the table of pictures.
struct StoredPreviews {
  std::vector<TestPreview> of_public_tests;
  std::vector<TestPreview> of_hidden_tests;
};

using Texts = std::vector<std::string>;

// For Report, Summary, StoredPreviews, Handout, GradingKit and Texts.

template <typename Stored>
std::string encode(const Stored& value);

/// Throws HostFault if the text is damaged.
template <typename Stored>
Stored decode(std::string_view text);

}  // namespace arbitro::db::sql
