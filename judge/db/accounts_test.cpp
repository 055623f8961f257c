#include "db/accounts.hpp"

#include <atomic>

#include "base/text/text.hpp"
#include "db/credentials.hpp"
#include "db/site_fixture.hpp"

namespace arbitro::db {
namespace {

using namespace test;

using testing::StartsWith;

class Accounts : public SiteFixture {};
ON_BOTH_BACKENDS(Accounts);

TEST_P(Accounts, LetInOnlyTheRightPassword) {
  const contest::User ada = add_users(site(), {{"Ada", "", awkward(), true}}).at(0);
  EXPECT_EQ(ada.display_name, "Ada");
  EXPECT_TRUE(user_by_password(site(), "aDA", awkward()).value().is_admin);
  EXPECT_FALSE(user_by_password(site(), "Ada", awkward() + " "));
  EXPECT_FALSE(user_by_password(site(), awkward(), awkward()));
  EXPECT_FALSE(find_user(site(), std::string("Ada\0", 4)));
  EXPECT_FALSE(find_user(site(), std::string(100'000, 'x')));
  EXPECT_THAT(sql::read_row(site(), "SELECT password_hash FROM users", {})->at(0).bytes,
              StartsWith("$argon2id$v=19$m=19456,t=2,p=1$"));
}

TEST_P(Accounts, AreAddedAllOrNone) {
  const std::string password = new_password();
  add_users(site(), {{"Émile", "", password}, {"bob", "Bob B.", password}});
  EXPECT_THROW(add_users(site(), {{"cy", "", password}, {"éMILE", "", password}}), NameTaken);
  EXPECT_THROW(add_users(site(), {{"cy", "", password}, {"CY", "", password}}), NameTaken);
  EXPECT_THROW(add_users(site(), {{"cy", "", password}, {"di", "", "short"}}), UsageError);
  EXPECT_THROW(add_users(site(), {{awkward(), "", password}}), UsageError);
  ASSERT_EQ(list_users(site()).size(), 2U);
  EXPECT_EQ(find_user(site(), "ÉMILE").value().name, "Émile");
  EXPECT_EQ(find_user(site(), list_users(site())[1].id).value().display_name, "Bob B.");
}

TEST_P(Accounts, GiveANameToOneOfThoseWhoAskTogether) {
  Database& database = site();
  std::atomic<int> refused = 0;
  together(4, [&](int) {
    try {
      add_users(database, {{"ada", "", "long enough"}});
    } catch (const NameTaken&) {
      ++refused;
    }
  });
  EXPECT_EQ(refused, 3);
}

TEST_P(Accounts, KeepSessionsAndTokensApartAndAsDigests) {
  const contest::Id ada = user("ada");
  const std::string session = open_session(site(), ada);
  const std::string token = issue_token(site(), ada);
  EXPECT_EQ(user_by_session(site(), session).value().id, ada);
  EXPECT_EQ(user_by_token(site(), token).value().id, ada);
  EXPECT_FALSE(user_by_session(site(), token));
  EXPECT_FALSE(user_by_token(site(), session));
  EXPECT_FALSE(user_by_token(site(), awkward()));
  for (const sql::Row& row : sql::read_rows(site(), "SELECT * FROM secrets", {})) {
    for (const sql::Cell& cell : row) {
      EXPECT_FALSE(contains(cell.bytes, session) || contains(cell.bytes, token));
    }
  }

  close_session(site(), session);
  EXPECT_FALSE(user_by_session(site(), session));
  EXPECT_EQ(list_tokens(site(), ada).size(), 1U);
  revoke_tokens(site(), ada);
  EXPECT_FALSE(user_by_token(site(), token));
}

TEST_P(Accounts, EndSessionsAndTokensOnANewPasswordAndSessionsWithTime) {
  const contest::Id ada = user("ada");
  const std::string before = open_session(site(), ada);
  const std::string old_token = issue_token(site(), ada);
  EXPECT_THROW(set_password(site(), ada, "short"), UsageError);
  EXPECT_TRUE(user_by_token(site(), old_token));
  set_password(site(), ada, "long enough");
  EXPECT_FALSE(user_by_session(site(), before));
  EXPECT_FALSE(user_by_token(site(), old_token));
  EXPECT_TRUE(user_by_password(site(), "ada", "long enough"));

  const std::string after = open_session(site(), ada);
  const std::string token = issue_token(site(), ada);
  sql::transact(site(), sql::Mode::relaxed, [](sql::Connection& link) {
    link.run("UPDATE secrets SET expires = expires - $1", {session_lifetime});
  });
  EXPECT_FALSE(user_by_session(site(), after));
  EXPECT_TRUE(user_by_token(site(), token));
}

TEST_P(Accounts, GiveNoSecretToARequestThatBeganBeforeThePasswordChanged) {
  const contest::Id ada = user("ada");
  set_password(site(), ada, "the old one");
  const std::string stamp = password_stamp(site(), "Ada");
  const std::string session = open_session(site(), ada, stamp);
  EXPECT_TRUE(user_by_token(site(), issue_token(site(), ada, "", Receipt{session, "first"})));
  set_password(site(), ada, "the new one");
  EXPECT_THROW(open_session(site(), ada, stamp), UsageError);
  EXPECT_THROW(issue_token(site(), ada, "", Receipt{session, "second"}), UsageError);
  EXPECT_EQ(list_tokens(site(), ada).size(), 0);
}

TEST_P(Accounts, KeepTheLastTwentyTokens) {
  const contest::Id ada = user("ada");
  const std::string session = open_session(site(), ada);
  std::vector<std::string> tokens(21);
  for (std::string& token : tokens) token = issue_token(site(), ada);
  EXPECT_EQ(list_tokens(site(), ada).size(), 20U);
  EXPECT_FALSE(user_by_token(site(), tokens[0]));
  EXPECT_TRUE(user_by_token(site(), tokens[1]));
  EXPECT_TRUE(user_by_session(site(), session));
}

TEST_P(Accounts, ShutOutTheSuspendedUntilTheyAreRestored) {
  const contest::Id ada = add_users(site(), {{"ada", "", "long enough"}}).at(0).id;
  const std::string session = open_session(site(), ada);
  const std::string token = issue_token(site(), ada);
  set_suspended(site(), ada, true);
  EXPECT_TRUE(find_user(site(), ada)->is_suspended);
  EXPECT_FALSE(user_by_password(site(), "ada", "long enough"));
  EXPECT_FALSE(user_by_session(site(), session));
  EXPECT_FALSE(user_by_token(site(), token));
  set_suspended(site(), ada, false);
  EXPECT_TRUE(user_by_token(site(), token));
}

}  // namespace
}  // namespace arbitro::db
