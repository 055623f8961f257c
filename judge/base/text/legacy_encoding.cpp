#include "base/text/legacy_encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/os/display_name.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

/// Returns a converter that stops at invalid bytes, or null if ICU does not know the name.
icu::LocalUConverterPointer converter_named(const std::string& name) {
  // People mean Microsoft's code page by "cp949", but ICU means IBM's, which lacks many letters.
  const bool is_code_page = lower_case(name).starts_with("cp");
  for (const std::string& tried : {is_code_page ? "windows-" + name.substr(2) : name, name}) {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUConverterPointer converter(ucnv_open(tried.c_str(), &status));
    if (U_FAILURE(status) != 0) continue;
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    return converter;
  }
  return icu::LocalUConverterPointer();
}

}  // namespace

bool is_encoding_name(const std::string& name) {
  return !name.empty() && converter_named(name).isValid() != 0;
}

std::optional<std::string> decoded_from(std::string_view bytes, const std::string& encoding) {
  const icu::LocalUConverterPointer converter = converter_named(encoding);
  if (converter.isNull() != 0) throw UsageError("unknown encoding " + quoted_excerpt(encoding));
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString decoded(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                   converter.getAlias(), status);
  if (U_FAILURE(status) != 0) return std::nullopt;
  std::string text;
  return decoded.toUTF8String(text);
}

std::string decode_document(const std::string& file, std::string_view bytes,
                            const LegacyEncoding& encoding) {
  // UTF-16 without a byte order mark may be valid UTF-8, but then it has NUL bytes.
  if (is_utf16(bytes) || (is_utf8(bytes) && !has_nul(bytes))) return document_text(bytes);
  if (!encoding.name.empty()) {
    if (const auto text = decoded_from(bytes, encoding.name)) return document_text(*text);
    throw PackageError(Diagnostic{file, 0, "this is not text in " + printable(encoding.name),
                                  "give another --encoding, or save it as CSV in UTF-8"});
  }
  if (encoding.notify && !has_nul(bytes)) {
    encoding.notify(
        fmt::format("{} is not UTF-8, and was read as Windows-1252; if its names look wrong, give "
                    "its encoding with --encoding",
                    printable(display_name(file))));
  }
  return document_text(bytes);
}

std::string NameDecoder::decode(std::string_view name) {
  return is_utf8(name) ? std::string(name) : decode_legacy(name);
}

std::string NameDecoder::decode_legacy(std::string_view name) {
  if (!encoding_.name.empty()) {
    if (auto decoded = decoded_from(name, encoding_.name)) return std::move(*decoded);
  }
  std::string decoded = to_utf8(name, assumed_);
  if (encoding_.known_name_in && encoding_.known_name_in(decoded).empty()) {
    if (auto known = decode_as_known_name(name)) return std::move(*known);
  }
  if (first_assumed_.empty()) first_assumed_ = decoded;
  return decoded;
}

/// Returns nullopt if `name` names nobody in any code page, or different people in two of them.
std::optional<std::string> NameDecoder::decode_as_known_name(std::string_view name) {
  // These are the code pages in which the versions of Windows write the names in a zip.
  constexpr std::array code_pages{"cp437", "cp720", "cp737", "cp775", "cp850",
                                  "cp852", "cp855", "cp857", "cp862", "cp866",
                                  "cp874", "cp932", "cp936", "cp949", "cp950"};
  std::optional<std::string> chosen;
  std::string chosen_page;
  std::string person;
  for (const char* page : code_pages) {
    std::optional<std::string> decoded = decoded_from(name, page);
    const std::string named = decoded ? encoding_.known_name_in(*decoded) : "";
    if (named.empty() || named == person) continue;
    if (chosen) return std::nullopt;
    chosen = std::move(decoded);
    chosen_page = upper_case(page);
    person = named;
  }
  if (chosen) first_known_.emplace(chosen_page, person);
  return chosen;
}

void NameDecoder::notify_about(const std::string& file) const {
  if (!encoding_.notify) return;
  for (const auto& [page, person] : first_known_) {
    encoding_.notify(printable(
        fmt::format("{} has file names that were read as {}, because they then name somebody on "
                    "the roster, such as {}; if that is wrong, give their encoding with --encoding",
                    display_name(file), page, person)));
  }
  if (first_assumed_.empty()) return;
  const std::string assumed = replace_all(upper_case(assumed_), "WINDOWS", "Windows");
  encoding_.notify(printable(fmt::format(
      "{} has file names that are not {}, and they were read as {}, as in '{}'; if they "
      "look wrong, give their encoding with --encoding",
      display_name(file), encoding_.name.empty() ? "UTF-8" : encoding_.name, assumed,
      abridge(first_assumed_, 300))));
}

}  // namespace arbitro::inline base
