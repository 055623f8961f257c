#include "db/receipts.hpp"

#include "base/digest.hpp"
#include "db/codec.hpp"
#include "db/secrets.hpp"
#include "db/sql.hpp"

namespace arbitro::db {
namespace {

constexpr Milliseconds receipt_lifetime = std::chrono::days(1);

}  // namespace

void sql::save_receipt(Connection& link, const Receipt& receipt) {
  const std::string session = digest_of(receipt.session);
  const std::string content = encrypt(encode(receipt.content), receipt.session);
  link.run("DELETE FROM receipts WHERE made < {now} - $1", {receipt_lifetime});
  const auto saved = link.row(
      "INSERT INTO receipts (session, form, kind, made, content) VALUES ($1, $2, $3, {now}, $4) "
      "ON CONFLICT DO NOTHING RETURNING made",
      {session, receipt.form, receipt.kind, content});
  if (!saved) throw UsageError("this form has already been sent");
}

std::vector<Receipt> list_receipts(Database& database, const std::string& session,
                                   const std::string& kind) {
  std::vector<Receipt> receipts;
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT form, made, content FROM receipts WHERE session = $1 AND kind = $2 "
                      "AND made >= {now} - $3 ORDER BY made DESC",
                      {digest_of(session), kind, receipt_lifetime})) {
    auto content = sql::decode<sql::Texts>(sql::decrypt(row[2].bytes, session));
    receipts.push_back({session, row[0].bytes, kind, std::move(content), row[1].instant()});
  }
  return receipts;
}

}  // namespace arbitro::db
