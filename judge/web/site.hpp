// The contest site, as the HTTP server sees it. It never runs a submission.
#pragma once

#include <memory>

#include "db/database.hpp"
#include "http/server.hpp"
#include "web/setup.hpp"

namespace arbitro::web {

struct Services;

/// Routes a request, learns who sent it, applies the route's rule, and only then calls its handler.
class Site final : public http::Application {
 public:
  Site(SiteSetup setup, db::Database& database, http::Server& server);
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site() override;

  http::Response respond(const http::Request& request) override;
  std::optional<http::Response> admit(const http::Request& head, Bytes length) override;
  bool is_costly(const http::Request& request) const override;
  http::Response refusal(const http::Request& head, int status, const std::string& code,
                         const std::string& message) const override;

 private:
  std::unique_ptr<Services> services_;
};

}  // namespace arbitro::web
