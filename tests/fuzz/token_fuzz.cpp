// The input is read as a document from an OpenID provider, and as the claims of an ID token. It is
// also read as TOKEN|KEY.

#include <algorithm>

#include "base/text/encoding.hpp"
#include "oidc/failure.hpp"
#include "oidc/id_token.hpp"
#include "oidc/signature.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace oidc = arbitro::oidc;

/// Checks claims that were accepted at the time 1000, in the plainest way.
void check_accepted(const oidc::Document& claims) {
  require(claims.at("iss") == "https://id.test" && claims.at("nonce") == "once",
          "the token is from the issuer, for this login");
  const oidc::Document& audience = claims.at("aud");
  require(audience == "site" ||
              (audience.is_array() && std::count(audience.begin(), audience.end(), "site") > 0),
          "the token is for this site");
  require(audience.size() == 1 || claims.at("azp") == "site", "the token was given to this site");
  require(claims.at("exp").get<double>() >= 880 && claims.at("iat").get<double>() <= 1120,
          "the token is valid now");
  require(!claims.at("sub").get<std::string>().empty(), "the token names somebody");
}

void expect_no_other_failure(const auto& work) {
  try {
    work();
  } catch (const oidc::Failure& failure) {
    require(arbitro::printable(failure.what()) == failure.what(), "a message is printable");
  }
}

}  // namespace

void try_input(std::string_view input) {
  const oidc::Document document = oidc::parse_document(input);
  require(document.is_object(), "a document is an object");
  require(oidc::parse_document(document.dump()) == document, "a document can be written again");
  expect_no_other_failure([&] {
    oidc::check_claims(document, {"https://id.test", "site"}, "once",
                       arbitro::Instant(std::chrono::seconds(1000)));
    check_accepted(document);
  });
  expect_no_other_failure([&] {
    const std::string token(take_until(input, '|'));
    require(!oidc::verified_payload(token, {std::string(input)}),
            "nothing is signed without a private key, and a shared secret does not count");
  });
}

}  // namespace fuzz
