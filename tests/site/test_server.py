"""These tests cover TLS, compression, ranges, visitors' streams and the health check."""

import gzip
import http.client
import random
import resource
import socket
import ssl
import subprocess
from contextlib import closing

from client import Stream, eventually
from harness import RIGHT, SiteTest

GZIP = {"Accept-Encoding": "gzip"}


class ServerTest(SiteTest):
    def make_certificate(self, name):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=a",
                        "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", f"{name}.key",
                        "-out", f"{name}.pem"], cwd=self.folder, check=True, capture_output=True)

    def test_tls_from_a_certificate_file(self):
        self.make_certificate("site")
        self.serve("--tls-certificate=site.pem", "--tls-key=site.key")
        self.assertEqual(self.url, f"https://127.0.0.1:{self.port}")
        with self.assertRaises((ConnectionError, http.client.HTTPException)):
            self.visitor().get("/healthz")

        trust = ssl.create_default_context(cafile=self.folder / "site.pem")
        token = self.script_of("ada").token
        with closing(http.client.HTTPSConnection("127.0.0.1", self.port, context=trust)) as link:
            link.request("GET", "/login", headers={"Host": "judge.example"})
            answer = link.getresponse()
            self.assertIn(b"csrf", answer.read())
            self.assertIn("; Secure", answer.headers["Set-Cookie"])
            link.request("GET", "/api/v1/events", headers={"Authorization": f"Bearer {token}"})
            with link.getresponse() as events:
                self.write("right.py", RIGHT + "#" * 100_000)
                self.environment |= {"ARBITRO_URL": self.url, "ARBITRO_TOKEN": token,
                                     "SSL_CERT_FILE": str(self.folder / "site.pem")}
                self.assertIn("100/100", self.arbitro("submit", "double", "right.py").stdout)
                self.assertTrue(any(b'"verdict":"AC"' in line for line in events))

    def test_a_bad_certificate_or_key_is_named(self):
        self.make_certificate("site")
        self.make_certificate("other")
        for certificate, key, cause in (
                ("absent.pem", "site.key", "TLS certificate: cannot read absent.pem"),
                ("site.pem", "double", "TLS key: cannot read double: it is a folder"),
                ("site.key", "site.pem", "site.key holds no valid certificate"),
                ("site.pem", "other.pem", "other.pem holds no private key"),
                ("site.pem", "other.key", "other.key does not belong to"),
                ("site.pem", None, "must be given together")):
            options = ["--tls-certificate", certificate] + (["--tls-key", key] if key else [])
            refusal = self.arbitro("serve", "contest.yaml", *self.place, "--port=0", *options,
                                   status=2)
            self.assertIn(cause, refusal.stderr)
        self.assertFalse((self.folder / "data").exists())

    def test_text_is_compressed_unless_that_could_reveal_a_secret(self):
        self.serve("--workers=0")
        ada = self.browser_of("ada")
        for path in ("/static/site.css?1", "/problems/double"):
            packed = ada.get(path, GZIP)
            self.assertEqual(packed.headers["Content-Encoding"], "gzip")
            self.assertEqual(gzip.decompress(packed.body), ada.get(path).body)
        # A full flush, which ends in these four bytes, stands before and after each CSRF token.
        self.assertGreaterEqual(packed.body.count(b"\0\0\xff\xff"),
                                2 * ada.get(path).source.count(ada.form_token()))
        self.assertIsNone(ada.get("/problems/double?a=guess", GZIP).headers["Content-Encoding"])
        refused = ada.post("/account/password", GZIP, current="wrong", password="long enough")
        self.assertGreater(len(refused.body), 1024)
        self.assertIsNone(refused.headers["Content-Encoding"])

    def test_a_range_of_a_pdf(self):
        pdf = b"%PDF-1.4\n" + random.Random(1).randbytes(2_500_000)
        (self.folder / "double/statement.fr.pdf").write_bytes(pdf)
        self.serve("--workers=0")
        ada, path = self.browser_of("ada"), "/problems/double/files/statement.fr.pdf"
        whole = ada.get(path, GZIP)
        self.assertTrue(whole.body == pdf)
        self.assertEqual(whole.headers["Accept-Ranges"], "bytes")
        tag, wanted = whole.headers["ETag"], {"Range": "bytes=1000000-2099999"}
        part = ada.get(path, wanted | {"If-Range": tag})
        self.assertEqual(part.headers["Content-Range"], f"bytes 1000000-2099999/{len(pdf)}")
        self.assertTrue(part.body == pdf[1_000_000:2_100_000])
        self.assertEqual([part.status, ada.get(path, wanted | {"If-Range": '"old"'}).status,
                          ada.get(path, {"If-None-Match": tag}).status,
                          self.visitor().get(path, wanted).status], [206, 200, 304, 303])

    def test_one_address_behind_a_proxy_gets_only_some_streams_for_visitors(self):
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        self.serve("--workers=0", "--behind-proxy")
        for _ in range(500):
            link = self.enterContext(socket.create_connection(("127.0.0.1", self.port)))
            link.sendall(b"GET /api/v1/events HTTP/1.0\r\n\r\n")
        visitor = self.visitor()
        eventually(lambda: "arbitro_event_streams 500\n" in visitor.get("/metrics").source)
        self.assertEqual(visitor.get("/api/v1/events").json["error"]["code"], "too_many_streams")
        elsewhere = visitor.get("/api/v1/events", {"X-Forwarded-For": "192.0.2.1"})
        self.assertEqual(elsewhere.status, 200)
        with Stream(self.script_of("ada")) as stream:
            self.assertIn("retry", stream.until("retry"))

    def test_the_health_check_fails_while_the_data_disk_is_full(self):
        self.serve("--workers=0")
        admin = self.browser_of("admin")
        self.assertEqual(admin.get("/healthz").status, 200)
        self.serve("--workers=0", "--min-free-space=1024GiB")
        public, private = self.visitor().get("/healthz"), admin.get("/healthz")
        if public.status == 200:
            self.skipTest("this disk has more free space than the option can ask for")
        self.assertEqual((public.status, public.json["error"]["code"]), (503, "disk_full"))
        self.assertNotIn(self.folder.name, public.source)
        self.assertRegex(private.json["error"]["message"], f"{self.folder.name}/data has .* free")
        self.assertEqual(self.server.log.read_text().count("the data disk is full"), 1)
