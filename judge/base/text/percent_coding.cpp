#include "base/text/percent_coding.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "base/errors.hpp"

namespace arbitro::inline base {

std::string percent_encoded(std::string_view text, const char* kept) {
  return boost::urls::encode(text, boost::urls::unreserved_chars + kept);
}

std::string percent_decoded(std::string_view text) {
  const auto checked_text = boost::urls::make_pct_string_view(text);
  // The text is not quoted, since it may be a password from a form.
  if (!checked_text) throw UsageError("a percent sign is not followed by two hexadecimal digits");
  return checked_text->decode();
}

}  // namespace arbitro::inline base
