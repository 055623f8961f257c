"""These tests check what the forms do and what the pages show."""

import csv
import html
import re
import urllib.parse

from client import eventually
from gate import Gate
from harness import RIGHT, SMALL_ONLY, WRONG, SiteTest

MARKUP = "<script>alert('x')</script>"


class PagesTest(SiteTest):
    def test_a_statement_in_the_chosen_language_with_its_picture_and_samples(self):
        self.serve()
        ada = self.browser_of("ada")
        page = ada.get("/problems/double")
        self.assertIn("<x-equation>2n</x-equation>", page.source)
        self.assertEqual(page.source.count("<h1>"), 1)
        picture = ada.get(re.search('<img src="([^"]*)"', page.source)[1])
        self.assertEqual(picture.headers["Content-Type"], "image/svg+xml")
        self.assertIn("sandbox", picture.headers["Content-Security-Policy"])
        self.assertEqual(ada.get("/problems/double/files/sample.ans").source, "42\n")
        self.assertEqual(ada.get("/problems/double/files/samples.zip").body[:2], b"PK")
        self.assertIn("Data una", ada.get("/problems/double", {"Accept-Language": "it-CH,en"}).text)
        self.assertIn("Given a", ada.get("/problems/double", {"Accept-Language": "en,it"}).text)
        ada.get("/problems/double?lang=it")
        self.assertIn("Data una", ada.get("/problems/double").text)

    def test_a_statement_keeps_plain_formatting_and_nothing_else(self):
        self.write("double/statement.md", f"""{MARKUP}

H<sub>2</sub>O in a vector<int> <!-- the trick is sorting --> <b onclick="x()">bold</b>
[one](javascript:alert(1)) <a href="&#106;avascript:x">two</a> <img src=x onerror=x()>
""")
        self.serve()
        source = self.browser_of("ada").get("/problems/double").source
        statement = re.search('<article class="statement".*</article>', source, re.S)[0]
        self.assertIn("H<sub>2</sub>O in a vector&lt;int&gt;  <b>bold</b>", statement)
        self.assertEqual(set(re.findall(r"<(\w+)", statement)), {"article", "p", "sub", "b", "a"})
        self.assertEqual(statement.count('href="/problems/double/files/'), 2)

    def test_a_wrong_answer_shows_the_difference_on_public_tests(self):
        self.serve()
        ada = self.browser_of("ada")
        address = ada.post("/problems/double/submissions", source=WRONG,
                           language="python").headers["Location"]
        eventually(lambda: "Wrong answer" in ada.get(address).text)
        self.assertIn("<mark>-1</mark>", ada.get(address).source)
        self.assertIn("<mark>42</mark>", ada.get(address).source)

    def test_an_uploaded_file_is_kept_byte_for_byte(self):
        self.serve()
        ada = self.browser_of("ada")
        saved = RIGHT.replace("\n", "\r\n").encode("utf-16")
        ada.post("/problems/double/submissions", files=("Zoë 1.PY", saved), language="")
        self.assertEqual(ada.result(1)["verdict"], "AC")
        self.assertIn(RIGHT.strip(), ada.get("/submissions/1").text)
        self.assertEqual(ada.get("/submissions/1/files/Zo%C3%AB%201.PY").body, saved)

    def test_a_refused_form_keeps_what_was_typed(self):
        self.serve("--workers=0")
        page = self.browser_of("ada").post("/problems/double/submissions", source="a < b\r\nc")
        self.assertEqual(page.status, 400)
        self.assertIn("Pasted code needs a language", page.text)
        self.assertIn("a &lt; b\nc</textarea>", page.source)
        page = self.visitor().post("/problems/double/submissions", source="a < b")
        self.assertEqual(page.status, 401)
        self.assertIn("a < b", page.text)

    def test_several_files_start_where_grade_starts_them(self):
        self.serve()
        files = {"aid.py": "def twice(n): return 2 * n\n", "notes.txt": "See main()\n",
                 "work.py": "import aid\nif __name__ == '__main__': print(aid.twice(int(input())))"}
        for name, text in files.items():
            self.write(f"mine/{name}", text)
        self.write("mine.py", RIGHT)
        ada = self.browser_of("ada")
        ada.post("/problems/double/submissions", files=list(files.items()))
        self.assertEqual(ada.result(1)["verdict"], "AC")
        self.write("main.py", WRONG)
        self.environment |= {"ARBITRO_URL": self.url, "ARBITRO_TOKEN": self.script_of("ada").token}
        for command in ("grade", "submit"):
            self.arbitro(command, "double", "mine")
            self.arbitro(command, "double", "mine.py", "main.py")

    def test_no_rejudge_starts_while_the_problem_is_being_reloaded(self):
        self.serve("--workers=0")
        admin = self.browser_of("admin")
        gate = Gate()
        self.write("double/generators/held.py", gate.code + "print(1)\n")
        self.write("double/reference/right.py", RIGHT)
        self.write("double/problem.yaml", "format: 1\nsolutions: {right.py: AC}\n"
                   "subtasks: [{name: all, points: 1, tests: [{generate: held.py}]}]\n")
        admin.post("/admin/problems/double/reload")
        self.assertEqual(admin.post("/admin/problems/double/rejudge").status, 409)
        eventually(gate.waiting)
        self.assertEqual(admin.post("/admin/problems/double/rejudge").status, 409)
        gate.open_until(lambda: "Revision 2 is in use" in admin.get("/admin/problems").text)
        self.assertEqual(admin.post("/admin/problems/double/rejudge").status, 303)

    def test_users_text_stays_text(self):
        self.configure(registration=True, title=MARKUP)
        self.serve()
        mallory, admin = self.visitor(), self.browser_of("admin")
        mallory.post("/register", name="<i>", display_name="=1+" + MARKUP, password="long enough")
        mallory.post("/problems/double/submissions", files=("<script>.py", f"print({MARKUP!r})"))
        mallory.post("/problems/double/submissions", source=MARKUP, language="c")
        mallory.post("/messages", text=MARKUP, problem="")
        admin.post("/admin/messages/1/answer", text=MARKUP, public="yes")
        self.assertEqual([mallory.result(one)["verdict"] for one in (1, 2)], ["WA", "CE"])
        for path in ("/", "/standings", "/submissions", "/submissions/1", "/submissions/2",
                     "/messages", "/admin/users", "/admin/users/2",
                     "/submissions?user=%22%3E%3Cscript%3E"):
            page = admin.get(path)
            self.assertIn("&lt;script&gt;", page.source)
            self.assertNotRegex(page.source, "<script>|<i>")
            self.assertIn("script-src 'self'", page.headers["Content-Security-Policy"])
        self.assertIn("'=1+", admin.get("/standings.csv").source)

    def test_a_form_must_come_from_the_site(self):
        self.serve("--workers=0")
        ada, bob = self.browser_of("ada"), self.browser_of("bob")
        for forgery in ({"csrf": ""}, {"csrf": bob.form_token()},
                        {"headers": {"Sec-Fetch-Site": "cross-site"}}):
            self.assertEqual(ada.post("/messages", text="Hello", **forgery).status, 403)
        self.assertEqual(self.visitor().post("/login", csrf="", name="ada",
                                             password=self.passwords["ada"]).status, 403)
        self.assertEqual(ada.get("/api/v1/messages").json, {"messages": []})
        self.assertEqual(ada.get("/", {"Host": "elsewhere.example"}).status, 421)

    def test_a_login_gives_a_new_guarded_cookie_and_stays_on_the_site(self):
        self.serve("--workers=0", "--behind-proxy")
        for wanted, reached in (("/standings?page=2", "/standings?page=2"), ("//a.example", "/"),
                                ("/\\a.example", "/"), ("https://a.example", "/")):
            ada = self.visitor()
            ada.get("/login")
            before = dict(ada.cookies)
            answer = ada.post("/login", {"X-Forwarded-Proto": "https"}, name=" ADA ", next=wanted,
                              password=self.password_of("ada"))
            self.assertEqual(answer.headers["Location"], reached)
            self.assertNotEqual(ada.cookies, before)
            self.assertIn("HttpOnly; SameSite=Lax; Secure", answer.headers["Set-Cookie"])
        stored = b"".join(file.read_bytes() for file in (self.folder / "data").iterdir())
        self.assertIn(b"$argon2id$", stored)
        for secret in (*ada.cookies.values(), self.passwords["ada"], self.script_of("ada").token):
            self.assertNotIn(secret.encode(), stored)

    def test_guessing_is_limited_but_locks_nobody_else_out(self):
        self.serve("--workers=0", "--behind-proxy")
        password, guesser = self.password_of("ada"), self.visitor()
        here, there = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}
        statuses = [guesser.post("/login", here, name="ada", password="guess").status
                    for _ in range(11)]
        self.assertEqual(statuses, [403] * 10 + [429])
        self.assertEqual(guesser.post("/login", there, name="ada", password=password).status, 303)

    def test_changing_a_password_ends_the_other_sessions_and_the_tokens(self):
        self.serve("--workers=0")
        ada, other = self.browser_of("ada"), self.browser_of("ada")
        refused = ada.post("/account/password", current=self.passwords["ada"], password="short")
        self.assertEqual(refused.status, 400)
        script = self.script_of("ada")
        self.assertEqual(script.get("/api/v1/submissions").status, 200)
        ada.post("/account/password", current=self.passwords["ada"], password="long enough")
        self.assertEqual(script.get("/api/v1/submissions").status, 401)
        self.assertEqual([ada.get("/account").status, other.get("/account").status], [200, 303])
        self.passwords["ada"] = "long enough"
        self.browser_of("ada")

    def test_users_from_a_spreadsheet(self):
        self.serve("--workers=0")
        self.password_of("ada")
        admin = self.browser_of("admin")
        saved = "Username;Name\r\nada;Ada\r\nzoe;Zoë O'Neil\r\n".encode("cp1252")
        page = admin.post("/admin/users", list=("class.csv", saved))
        self.assertIn("left as they were ada", page.text)
        address = html.unescape(re.search('href="data:text/csv[^,]*,([^"]*)"', page.source)[1])
        [row] = csv.DictReader(urllib.parse.unquote(address, "utf-8-sig").splitlines())
        self.passwords[row["username"]] = row["password"]
        self.assertIn("Zoë O'Neil", self.browser_of("zoe").get("/standings").text)
        refused = admin.post("/admin/users", rows="username,password\nbob,long enough\neve,short")
        self.assertIn(":3:", refused.text)
        self.assertCountEqual(admin.totals(), ["ada", "zoe"])

    def test_an_answer_is_private_unless_it_is_made_public(self):
        self.serve("--workers=0")
        ada, bob, admin = (self.browser_of(name) for name in ("ada", "bob", "admin"))
        ada.post("/messages", text="Can n be 0?", problem="double")
        admin.post("/admin/messages/1/answer", text="It cannot.")
        self.assertIn("It cannot.", ada.get("/messages").text)
        self.assertNotIn("Can n be 0?", bob.get("/messages").text)
        admin.post("/admin/messages/1/answer", text="It cannot.", public="yes")
        self.assertIn("Can n be 0? It cannot.", bob.get("/messages").text)
        self.assertNotRegex(bob.get("/messages").text, r"\bada\b")
        statuses = [ada.post("/messages", text="Again?").status for _ in range(11)]
        self.assertEqual(statuses, [303] * 10 + [429])

    def test_an_admin_chooses_the_languages(self):
        self.serve("--workers=0")
        ada, admin = self.script_of("ada"), self.browser_of("admin")
        admin.post("/admin/languages", language=["c", "cpp"])
        self.assertEqual(ada.send("double", {"filename": "a.py", "source": RIGHT}).status, 400)
        admin.post("/admin/languages", reset="yes")
        ada.submit(RIGHT)

    def test_a_corrected_problem_is_reloaded_and_rejudged(self):
        self.write("double/testcases/small.ans", "15\n")
        self.serve()
        ada, bob, admin = self.script_of("ada"), self.script_of("bob"), self.browser_of("admin")
        self.assertEqual(ada.result(ada.submit(RIGHT))["score"], 60)
        bob.result(bob.submit(WRONG))

        def reload(outcome):
            admin.post("/admin/problems/double/reload")
            eventually(lambda: outcome in admin.get("/admin/problems").text)

        manifest = (self.folder / "double/problem.yaml").read_text()
        self.write("double/problem.yaml", manifest + "titel: x\n")
        reload("did you mean 'title'")
        self.write("double/problem.yaml", manifest)
        self.write("double/testcases/small.ans", "14\n")
        self.serve()
        self.assertIn("its package has changed", self.server.log.read_text())
        self.assertEqual(bob.result(bob.submit(SMALL_ONLY))["score"], 0)

        reload("Revision 2 is in use")
        self.assertIn("Graded on older tests 3", admin.get("/admin/problems").text)
        self.assert_totals(ada, {"ada": 60, "bob": 0})
        address = admin.post("/admin/problems/double/rejudge").headers["Location"]
        eventually(lambda: "3 of 3" in admin.get(address).text)
        self.assertEqual(re.findall(r"#\d", admin.get(address).text), ["#1", "#3"])
        self.assertIn("small: 0 → 40", admin.get(address).text)
        self.assert_totals(ada, {"ada": 100, "bob": 40})

    def test_a_failing_checker_is_a_judge_error_that_admins_see(self):
        manifest = (self.folder / "double/problem.yaml").read_text()
        self.write("double/problem.yaml", manifest + "checker: checker.py\n")
        self.write("double/checkers/checker.py", """import sys
if open(sys.argv[2]).read() == "-1\\n":
    print("the checker is confused", file=sys.stderr)
    sys.exit(3)
""")
        self.serve()
        ada, admin = self.browser_of("ada"), self.browser_of("admin")
        self.assertEqual(ada.result(self.script_of("ada").submit(WRONG))["verdict"], "JE")
        self.assertIn("There are judge errors", admin.get("/admin").text)
        self.assertIn("the checker is confused", admin.get("/submissions/1").text)
        self.assertNotIn("the checker is confused", ada.get("/submissions/1").text)
