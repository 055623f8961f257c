#include "base/text/percent_coding.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"

namespace arbitro::inline base {

std::string percent_encoded(std::string_view text, const char* kept) {
  return boost::urls::encode(text, boost::urls::unreserved_chars + kept);
}

std::string percent_decoded(std::string_view text) {
  const auto checked_text = boost::urls::make_pct_string_view(text);
  if (!checked_text) {
    throw UsageError(quoted_excerpt(text) +
                     " has a percent sign that is not followed by two hexadecimal digits");
  }
  return checked_text->decode();
}

}  // namespace arbitro::inline base
