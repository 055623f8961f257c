#pragma once

#include "base/log.hpp"
#include "base/text/legacy_encoding.hpp"
#include "cli/options.hpp"

namespace arbitro::cli {

/// The option --encoding, for commands that read a list of people or a zip.
class EncodingOption {
 public:
  void declare(OptionList& options) {
    options.parsed("--encoding", "NAME", name_,
                   "The encoding of lists and of names in zips that are not UTF-8, such as cp1251",
                   "a known encoding, such as cp1250, cp866, gbk or cp932",
                   [](const std::string& written) {
                     return is_encoding_name(written) ? std::optional(written) : std::nullopt;
                   });
  }

  bool is_given() const { return name_.has_value(); }

  /// Returns the chosen encoding. It logs a warning whenever a default has to be assumed.
  LegacyEncoding value() const { return {name_.value_or(""), log_warning}; }

 private:
  std::optional<std::string> name_;
};

}  // namespace arbitro::cli
