// Reads text that is not Unicode, in the encoding that the user names with --encoding. The encoding
// is never detected, because detection is unreliable on short texts such as names. If none is
// named, a default is assumed and the user is told. Only a file name that spells a known person's
// name in another code page is read in that one.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

/// Says how to read text that is not Unicode. Unicode text is never affected.
struct LegacyEncoding {
  /// A name that is_encoding_name() accepts, or empty to assume the default.
  std::string name;
  /// If set, receives a message for the user whenever the default is assumed. The message names the
  /// file, the encoding and the option --encoding.
  std::function<void(const std::string&)> notify;
  /// If set, returns the name of a known person that a file's name includes, or "" if it has none.
  std::function<std::string(const std::string&)> known_name_in;
};

bool is_encoding_name(const std::string& name);

/// Converts `bytes` from `encoding` to UTF-8. Returns nullopt if they are not valid in it.
std::optional<std::string> decoded_from(std::string_view bytes, const std::string& encoding);

/// Converts a document as document_text() does, but uses `encoding` if it is not Unicode. `file` is
/// used only in messages. Throws PackageError if the text is not valid in the named encoding.
std::string decode_document(const std::string& file, std::string_view bytes,
                            const LegacyEncoding& encoding);

/// Converts the file names in one archive or folder to UTF-8.
class NameDecoder {
 public:
  /// `assumed` is the encoding to use if `encoding` names none.
  NameDecoder(LegacyEncoding encoding, const char* assumed)
      : encoding_(std::move(encoding)), assumed_(assumed) {}

  /// Returns valid UTF-8 unchanged, and converts any other name with decode_legacy().
  std::string decode(std::string_view name);

  /// Converts a name from the named encoding. A name that is not valid in that encoding is read in
  /// the code page in which it names a known person, or else in the assumed one, so that its file
  /// is not lost.
  std::string decode_legacy(std::string_view name);

  /// Tells the user if any name in `file`, the archive or folder, was not read in the named
  /// encoding.
  void notify_about(const std::string& file) const;

 private:
  std::optional<std::string> decode_as_known_name(std::string_view name);

  LegacyEncoding encoding_;
  const char* assumed_;
  std::string first_assumed_;
  std::map<std::string, std::string> first_known_;  ///< A person's name for each code page used.
};

}  // namespace arbitro::inline base
