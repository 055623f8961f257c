"""These tests log in through a mock provider: who gets which account, and what is refused."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from client import eventually
from harness import SiteTest
from mock_provider import (CLIENT_ID, DISCOVERY, SECRET, Key, MockProvider, hmac_with, openssl,
                           query_of, token_of)

ROSTER = """username,email
ada,Ada@Uni.example
bob,bob@uni.example
kim,kim@uni.example
twin1,twin@uni.example
twin2,TWIN@uni.example
eve,eve@not-uni.example
"""


class SingleSignOnTest(SiteTest):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.key, cls.other_key = Key(folder / "key"), Key(folder / "other")

    def setUp(self):
        super().setUp()
        self.provider = self.enterContext(MockProvider(self.key))
        self.write("secret", SECRET + "\n")
        self.write("roster.csv", ROSTER)
        self.options = [f"--oidc-issuer={self.provider.issuer}", f"--oidc-client-id={CLIENT_ID}",
                        "--oidc-secret-file=secret"]

    def start(self, *options):
        self.serve("--workers=0", *self.options, *options)
        self.arbitro("user", "import", "roster.csv", *self.place)

    def begin(self, client, name, query="", **claims):
        answer = client.get("/login/oidc" + query)
        self.assertEqual(answer.status, 303, answer.text)
        return self.provider.authorize(answer.headers["Location"], name, **claims)

    def log_in(self, name, account=None, client=None, **claims):
        client = client or self.visitor()
        answer = client.get(self.begin(client, name, **claims))
        self.assertEqual(answer.status, 303, answer.text)
        self.assertIn(f"User name {account or name} ", client.get("/account").text)
        return client

    def assert_refused(self, reason, name, status=403, **claims):
        client = self.visitor()
        answer = client.get(self.begin(client, name, **claims))
        self.assertEqual((answer.status, client.get("/account").status), (status, 303), reason)
        self.assertIn(reason, answer.text if status == 403 else self.last_log_line())
        return answer

    def last_log_line(self):
        return self.server.log.read_text().splitlines()[-1]

    def test_the_first_login_goes_by_verified_address_and_later_ones_by_subject(self):
        self.configure(registration=True)
        self.start()
        self.assertIn("is linked to single sign-on", self.log_in("ada").get("/account").text)
        self.log_in("ada", email="bob@uni.example", email_verified=False)
        self.assert_refused("is linked to another identity", "ada", sub="newcomer")
        self.assert_refused("Several accounts on this site have the address twin@", "twin")
        self.assert_refused("gave no e-mail address", "bob", email=None)
        self.assert_refused("No account", "\N{KELVIN SIGN}im")
        self.assertNotIn("<i>", self.assert_refused("the address <i>@uni", "<i>").source)
        for verified in (False, "false", None):
            self.assert_refused("does not confirm that bob@", "bob", email_verified=verified)
        self.log_in("bob", email_verified="true")

        joined = self.visitor().post("/register", name="zoe@uni.example", password="long enough",
                                     email="zoe@uni.example")
        self.assertEqual(joined.status, 303)
        self.assert_refused("No account on this site has the address zoe@uni.example", "zoe")

    def test_a_trusted_domain_stands_in_only_for_a_missing_claim(self):
        self.start("--oidc-trust-domains=other.example,UNI.example")
        self.assert_refused("does not confirm", "ada", email_verified=False)
        self.assert_refused("does not confirm", "eve", email="eve@not-uni.example",
                            email_verified=None)
        self.log_in("bob", email_verified=None)
        self.provider.user_info = {"email": "ada@uni.example", "email_verified": False}
        self.assert_refused("does not confirm", "ada", email_verified=None)
        self.provider.user_info = {"sub": "id-kim", "email": "kim@uni.example"}
        self.assert_refused("describes another subject", "ada", 502, email=None)

    def test_admins_suspension_removal_and_deletion(self):
        self.start()
        admin = self.browser_of("admin")
        admin.post("/admin/users/1", name="admin", email="admin@uni.example")
        self.assert_refused("is an admin's", "admin")
        bob = self.log_in("bob")
        self.assertIn("is an admin's", bob.get(self.begin(bob, "admin")).text)
        self.assertIn("/login/oidc?next=/account", admin.get("/account").source)
        self.log_in("admin", client=admin)
        self.log_in("admin")

        page = f"/admin/users/{self.id_of('ada')}"
        subject = "<b>\"'"
        for _ in ("without a link", "with a link"):
            admin.post(page + "/suspension?to=on")
            self.assert_refused("is suspended", "ada", sub=subject)
            admin.post(page + "/suspension?to=off")
            ada = self.log_in("ada", sub=subject)
        self.assertIn(f"Provider {self.provider.issuer} Subject {subject}", admin.get(page).text)
        removal = admin.get(page).form(page + "/unlink")
        self.assertEqual(admin.post(page + "/unlink", **removal).status, 303)
        self.assertEqual(ada.get("/account").status, 303)
        self.assertNotIn("Remove the link", admin.get(page).text)
        ada = self.log_in("ada")
        admin.post(page + "/unlink", **removal)
        self.assertEqual(ada.get("/account").status, 200)
        log = admin.get("/admin/log").text
        self.assertEqual(log.count("admin Removed a link to single sign-on · ada"), 1)
        self.assertEqual(log.count("ada Linked an account to single sign-on · ada"), 2)

        admin.post(page + "/delete", confirmation="ada")
        self.assertNotIn("id-ada", admin.get("/admin/log").text)
        self.assert_refused("No account", "ada")

    def test_bad_tokens_are_refused_with_the_cause_in_the_log(self):
        self.start()
        now, key, other = int(time.time()), self.key, self.other_key
        self.provider.keys += [{"kty": "oct", "k": "c2hhcmVk"}, {"kty": "OKP"}, 7,
                               other.jwk | {"use": "enc"}]

        def altered(claims):
            parts = token_of(claims, key.sign).split(".")
            parts[1] = token_of(claims | {"sub": "other"}, key.sign).split(".")[1]
            return ".".join(parts)

        for reason, changes in [
                ("another issuer", {"iss": self.provider.issuer + "/"}),
                ("audience", {"aud": "another"}), ("audience", {"aud": None}),
                ("authorized party", {"aud": [CLIENT_ID, "another"]}),
                ("authorized party", {"azp": "another"}),
                ("has expired", {"exp": now - 200}), ("no time in 'exp'", {"exp": None}),
                ("no time in 'exp'", {"exp": "never"}), ("no time in 'iat'", {"iat": None}),
                ("not valid yet", {"iat": now + 3600}), ("not valid yet", {"nbf": now + 3600}),
                ("nonce", {"nonce": "another"}), ("nonce", {"nonce": None}),
                ("subject", {"sub": None}), ("subject", {"sub": "x" * 256}),
                ("subject", {"sub": "a\0b"})]:
            self.assert_refused(reason, "ada", 502, **changes)
        for reason, encode in [
                ("signature", lambda claims: token_of(claims, other.sign, jwk=other.jwk)),
                ("signature", altered),
                ("signature", lambda claims: token_of(claims, key.sign, alg="ES256")),
                ("'none'", lambda claims: token_of(claims, lambda _: b"", alg="none")),
                ("'HS256'", lambda claims: token_of(claims, hmac_with(b"shared"), alg="HS256")),
                ("another issuer", lambda claims: token_of([claims], key.sign)),
                ("malformed", lambda _: "a.b.c.d.e"), ("no ID token", lambda _: None)]:
            self.assert_refused(reason, "ada", 502, encode=encode)
        self.log_in("ada", aud=[CLIENT_ID, "another"], azp=CLIENT_ID, iat=now + 60)

    def test_keys_are_fetched_again_only_for_a_new_one(self):
        self.provider.metadata = {"token_endpoint_auth_methods_supported": ["client_secret_post"]}
        self.start()
        self.log_in("ada")
        self.log_in("bob")
        self.provider.key, self.provider.keys = self.other_key, [self.other_key.jwk]
        self.log_in("ada")
        self.assertEqual([path for path, _ in self.provider.requests],
                         [DISCOVERY, "/token", "/keys", "/token", "/token", "/keys"])
        self.assertEqual(self.provider.requests[1][1]["client_secret"], SECRET)
        self.assert_refused("signature", "ada", 502,
                            encode=lambda claims: token_of(claims, self.key.sign))

    def test_a_login_belongs_to_one_browser_and_leads_to_a_page_of_the_site(self):
        self.start()
        ada, stranger = self.visitor(), self.visitor()
        first = self.begin(ada, "ada", "?next=/submissions%3Fproblem%3Da%2520b;c")
        second = self.begin(ada, "ada", "?next=//127.0.0.1:1/")
        third = self.begin(ada, "ada", "?next=/" + "x" * 5000)
        self.begin(stranger, "bob")
        for client, path in ((stranger, first), (ada, first + "0"), (ada, first.split("&")[0])):
            answer = client.get(path)
            self.assertIn("out of date, or was begun in another browser", answer.text)
            self.assertNotIn(query_of(first)["code"], answer.source)
        self.assertEqual([path for path, _ in self.provider.requests], [DISCOVERY])

        stranger.cookies = dict(ada.cookies)
        self.start()
        self.assertEqual([ada.get(path).headers["Location"] for path in (first, second, third)],
                         ["/submissions?problem=a%20b;c", "/", "/"])
        self.assertEqual(ada.get(first).headers["Location"], "/")
        self.assertEqual((ada.get("/account").status, stranger.get(first).status), (200, 502))

        cancelled = stranger.get(self.begin(stranger, "bob", "?next=/account") + "&error=<no>")
        self.assertIn("did not log you in. It gave the reason '<no>'", cancelled.text)
        self.assertIn("/login/oidc?next=/account", cancelled.source)
        self.assertEqual(stranger.get(self.begin(stranger, "bob") + "&iss=another").status, 502)

    def test_a_broken_provider_gives_a_clear_page_and_no_secret_in_the_log(self):
        self.start()
        for metadata, reason in (({"issuer": "https://127.0.0.1"}, "calls itself 'https://127"),
                                 ({"jwks_uri": None}, "jwks_uri is ''"),
                                 ({"authorization_endpoint": "http://uni.example/"}, "https URL")):
            self.provider.metadata = metadata
            self.assertIn("could not be accepted", self.visitor().get("/login/oidc").text)
            self.assertIn(reason, self.last_log_line())
        self.provider.metadata = {}
        for path, answer, status, reason in (
                ("/token", (401, {"error": "invalid_client", "error_description": SECRET}), 502,
                 "status 401 and the error 'invalid_client'"),
                ("/token", (200, b"<html>"), 502, "did not answer with a JSON object"),
                ("/token", (200, b" " * 2_000_000), 503, "larger than 1 MiB"),
                ("/keys", (200, b'{"keys":' + b"[" * 200_000 + b"]" * 200_000 + b"}"), 502, "keys"),
                ("/keys", (500, b""), 503, "status 500")):
            self.provider.replaced = {path: answer}
            self.assert_refused(reason, "ada", status)
        self.provider.replaced = {}
        self.log_in("ada")
        self.assertNotIn("s3cret", self.server.log.read_text())

    def test_a_provider_with_tls_needs_a_trusted_certificate_and_tls_throughout(self):
        certificate = self.folder / "certificate.pem"
        openssl("req", "-x509", "-key", self.key.file, "-out", certificate, "-subj", "/CN=Provider",
                "-addext", "subjectAltName=IP:127.0.0.1")
        plain = self.provider
        self.provider = self.enterContext(MockProvider(self.key, certificate))
        self.options[0] = f"--oidc-issuer={self.provider.issuer}"
        self.start()
        self.assertEqual(self.visitor().get("/login/oidc").status, 503)
        self.assertIn("certificate", self.last_log_line())

        self.environment["SSL_CERT_FILE"] = str(certificate)
        self.start()
        self.provider.metadata = {"token_endpoint": plain.issuer + "/token"}
        self.assertEqual(self.visitor().get("/login/oidc").status, 502)
        self.assertIn("token_endpoint is 'http://", self.last_log_line())
        self.provider.metadata = {}
        self.log_in("ada")

    def test_a_provider_that_hangs_delays_nothing_else_and_is_given_up_on(self):
        self.provider.may_answer.clear()
        self.start()
        with ThreadPoolExecutor(40) as pool:
            waiting = [pool.submit(self.visitor().get, "/login/oidc") for _ in range(40)]
            eventually(lambda: len(self.provider.requests) >= 16)
            self.assertEqual(self.browser_of("admin").get("/admin").status, 200)
            self.assertEqual([one for one in waiting if one.done()], [])
        for one in waiting:
            self.assertIn("The login service does not answer", one.result().text)
        self.provider.may_answer.set()
        self.log_in("ada")

    def test_failed_callbacks_are_limited_and_then_cost_the_provider_nothing(self):
        self.start("--address-limit=2")
        for _ in range(3):
            self.log_in("ada")
        for _ in range(2):
            self.assert_refused("No account", "nobody")
        client = self.visitor()
        callback = self.begin(client, "ada")
        asked = len(self.provider.requests)
        answer = client.get(callback)
        self.assertEqual((answer.status, len(self.provider.requests)), (429, asked))
        self.assertIn("The limit is 2 failed logins through the login service", answer.text)
        self.assertIn("Retry-After", answer.headers)
        self.browser_of("admin")

    def test_the_public_address_and_the_label(self):
        self.start("--behind-proxy", "--public-url=https://judge.example/", "--oidc-label=<Uni>")
        page = self.visitor().get("/login?next=/standings")
        self.assertIn('href="https://judge.example/login/oidc?next=/standings"', page.source)
        self.assertIn("<Uni>", page.text)
        answer = self.visitor().get("/login/oidc", {"X-Forwarded-Proto": "https", "Host": "other"})
        request = query_of(answer.headers["Location"])
        self.assertEqual((request["tenant"], request["redirect_uri"]),
                         ("1", "https://judge.example/login/oidc/callback"))
        self.assertIn("HttpOnly; SameSite=Lax; Secure", answer.headers["Set-Cookie"])

    def test_bad_options_are_refused_before_anything_is_stored(self):
        issuer, client, secret = self.options
        self.write("empty", "\n")
        for options, reason in (
                ([client, secret], "need --oidc-issuer"),
                ([issuer, secret], "needs --oidc-client-id"),
                ([issuer, client], "$ARBITRO_OIDC_SECRET"),
                ([issuer, client, "--oidc-secret-file=empty"], "empty must hold the client's"),
                ([issuer, client, "--oidc-secret-file=absent"], "absent"),
                (["--oidc-issuer=http://127.0.0.1.example", client, secret], "must be an https"),
                ([*self.options, "--behind-proxy"], "needs --public-url"),
                ([*self.options, "--public-url=http://judge.example"], "must be an https URL"),
                ([*self.options, "--public-url=https://judge.example/a"], "must have no path"),
                ([*self.options, "--oidc-trust-domains=@uni.example"], "takes domains")):
            done = self.arbitro("serve", "contest.yaml", "--port=0", *self.place, *options,
                                status=2)
            self.assertIn(reason, done.stderr)
        self.assertFalse((self.folder / "data").exists())
