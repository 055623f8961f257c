"""These tests cover the limits on logins, and the cookies of sites that share a host."""

import time

from client import Client
from harness import SiteTest


class LoginsTest(SiteTest):
    def log_in(self, client, name, password=None):
        return client.post("/login", name=name, password=password or self.password_of(name))

    def test_the_owner_gets_in_after_a_turn_while_somebody_at_the_same_address_guesses(self):
        self.serve("--workers=0")
        start = time.monotonic()
        guesser = self.visitor()
        statuses = [self.log_in(guesser, "admin", "guess").status for _ in range(11)]
        self.assertEqual(statuses, [403] * 10 + [429])
        self.assertEqual(self.log_in(self.visitor(), "admin").status, 303)
        # The eleventh turn is 6 s after the first, however fast the machine is.
        self.assertGreater(time.monotonic() - start, 5.9)

    def test_a_browser_that_has_logged_in_before_needs_no_turn(self):
        self.serve("--workers=0", "--name-limit=1")
        owner, rival = self.browser_of("zoë"), self.browser_of("bob")
        for client in (owner, rival):
            client.post("/logout")
        self.assertEqual(self.log_in(self.visitor(), "ZOË", "guess").status, 403)
        for client in (self.visitor(), rival):
            refusal = self.log_in(client, "zoë")
            self.assertEqual(refusal.status, 429)
            self.assertIn("for one name from one address", refusal.text)
        self.assertEqual(self.log_in(owner, "zoë").status, 303)
        owner.post("/logout")
        self.assertEqual([self.log_in(owner, "zoë", "guess").status for _ in range(2)], [403, 429])

    def test_a_hall_is_slowed_by_its_typos_but_not_locked(self):
        self.serve("--workers=0", "--address-limit=20")
        self.password_of("ada")
        start = time.monotonic()
        statuses = {self.log_in(self.visitor(), f"user{one}", "typo").status for one in range(20)}
        self.assertEqual(statuses, {403})
        self.assertEqual(self.log_in(self.visitor(), "ada").status, 303)
        self.assertGreater(time.monotonic() - start, 2.9)

    def test_right_passwords_do_not_count_and_registrations_have_a_limit(self):
        self.configure(registration=True)
        self.serve("--workers=0", "--name-limit=1", "--address-limit=1", "--register-limit=1")
        self.assertEqual([self.log_in(self.visitor(), "ada").status for _ in range(3)], [303] * 3)
        statuses = [self.visitor().post("/register", name=name, password="long enough").status
                    for name in ("bob", "eve")]
        self.assertEqual(statuses, [303, 429])

    def test_two_sites_on_one_host_both_hold_and_servers_of_one_site_share_sessions(self):
        def beside(browser, data):
            server = self.launch("serve", "contest.yaml", "--data", data, "--port=0", "--workers=0")
            tab = Client(int(server.greeting["url"].rstrip("/").rsplit(":", 1)[1]))
            tab.cookies = browser.cookies  # A browser's cookies do not depend on the port.
            return tab, server.greeting.get("password")

        def users_of(*tabs):
            return [tab.get("/api/v1/contest").json["user"] for tab in tabs]

        self.serve("--workers=0")
        first = self.browser_of("ada")
        twin, _ = beside(first, "data")
        second, password = beside(first, "other")
        self.log_in(second, "admin", password)
        self.assertEqual(users_of(first, twin, second), ["ada", "ada", "admin"])
        second.post("/logout")
        self.assertEqual(users_of(first, twin, second), ["ada", "ada", None])
