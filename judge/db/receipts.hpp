// Makes a form that hands out secrets safe to send twice. The form carries a random id, and its
// secrets are stored under that id in the transaction that makes them. A repeat then finds this
// receipt, and shows the same secrets instead of making new ones.
//
// A receipt is encrypted with the secret of the session that sent the form, which the database does
// not hold. It can be read only in that session, and only for a day.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/errors.hpp"
#include "base/instant.hpp"
#include "db/database.hpp"

namespace arbitro::db {

struct Receipt {
  std::string session;  ///< The session's secret.
  std::string form;     ///< The form's id.
  std::string kind;
  std::vector<std::string> content;
  Instant made;  ///< The database fills this in.
};

namespace sql {
class Connection;

/// Throws UsageError if the form already has a receipt.
void save_receipt(Connection& link, const Receipt& receipt);
}  // namespace sql

/// Returns the session's receipts of one kind, newest first.
std::vector<Receipt> list_receipts(Database& database, const std::string& session,
                                   const std::string& kind);

}  // namespace arbitro::db
