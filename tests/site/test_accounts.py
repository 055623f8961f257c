"""These tests manage accounts, passwords and tokens through the pages."""

import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from client import Client
from harness import RIGHT, SiteTest


def passwords_on(page):
    return dict(re.findall('<th scope="row"><bdi>(.*?)<.*?<code>(.*?)</code>', page.source))


class AccountsTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.admin = self.browser_of("admin")

    def preview(self, rows):
        return self.admin.post("/admin/users", rows=rows, preview="yes")

    def add(self, rows, **fields):
        page = self.admin.post("/admin/users", **self.preview(rows).form("/admin/users") | fields)
        self.passwords |= passwords_on(page)
        return page

    def test_a_list_is_shown_first_and_its_contacts_stay_private(self):
        rows = "Name,Role,ID number,Email address\nAda King,Student,S-4471,ada@example.org\n"
        self.assertIn("ada.king Ada King S-4471 ada@example.org", self.preview(rows).text)
        self.assertEqual(self.admin.totals(), {})
        self.add(rows)
        self.assertIn("S-4471,ada@example.org", self.admin.get("/admin/people.csv").source)
        for path in ("/standings", "/standings.csv", "/api/v1/standings"):
            self.assertIn("Ada King", self.visitor().get(path).source)
            self.assertNotRegex(self.visitor().get(path).source, "S-4471|example.org")

    def test_adding_twice_adds_once_and_the_sheet_can_be_fetched_again(self):
        form = self.preview("name\nAda King\nBob Ray\n").form("/admin/users")
        with ThreadPoolExecutor() as pool:
            pages = list(pool.map(lambda _: self.admin.post("/admin/users", **form), range(2)))
        self.serve()
        link = re.search('href="(/admin/passwords/.*?)"', self.admin.get("/admin/users").source)[1]
        sheet = passwords_on(self.admin.get(link))
        self.assertEqual([passwords_on(page) for page in pages], [sheet, sheet])
        self.passwords |= sheet
        self.browser_of("bob.ray")
        self.assertEqual(self.browser_of("admin").get(link).status, 404)
        stored = b"".join(file.read_bytes() for file in (self.folder / "data").glob("site.db*"))
        self.assertNotIn(sheet["bob.ray"].encode(), stored)

    def test_a_list_can_be_enrolled_and_reset_as_it_is_added(self):
        self.add_contest("week", access="enrolled")
        old = self.password_of("ada")
        self.add("username\nada\nbob\nadmin\n", contest="week", reset="yes")
        self.assertNotEqual(self.passwords["ada"], old)
        self.browser_of("admin")
        self.assertEqual(self.browser_of("ada").within("week").totals(), {"ada": 0, "bob": 0})

    def test_a_bulk_reset_is_done_once(self):
        self.add("username\nada\nbob\neve\n")
        form = self.admin.get("/admin/users").form("/admin/passwords") | {"user": ["1", "2", "3"]}
        first, second = (passwords_on(self.admin.post("/admin/passwords", **form)) for _ in "12")
        self.assertEqual((list(first), first), (["ada", "bob"], second))
        self.passwords |= first
        for name in ("ada", "eve"):
            self.browser_of(name)

    def test_tokens_are_made_once_named_and_revoked_singly(self):
        ada, tokens = self.browser_of("ada"), []
        for label in ("laptop", "lab"):
            form = ada.get("/account").form('/account/tokens"') | {"label": label}
            for _ in range(2):
                page = ada.post("/account/tokens", **form)
                tokens.append(re.search(r"ARBITRO_TOKEN=(\S+)", page.text)[1])
        self.assertRegex(page.text, "You have 2 tokens.* laptop .* lab ")
        ada.post("/account/tokens/revoke", token=re.search('"token" value="(.*?)"', page.source)[1])
        self.assertEqual([Client(self.port, token).get("/api/v1/submissions").status
                          for token in tokens], [401, 401, 200, 200])

    def test_a_renamed_user_keeps_their_work_and_a_deleted_one_leaves_none(self):
        ada = self.script_of("ada")
        ada.result(ada.submit(RIGHT))
        self.password_of("bob")
        self.assertIn("is taken", self.admin.post("/admin/users/2", name="BOB").text)
        self.admin.post("/admin/users/2", name="lovelace", display_name="Ada King")
        self.assert_totals(ada, {"lovelace": 100, "bob": 0})

        self.assertEqual(self.admin.post("/admin/users/2/delete", confirmation="bob").status, 400)
        self.admin.post("/admin/users/2/delete", confirmation="lovelace")
        self.assert_totals(self.admin, {"bob": 0})
        self.assertEqual(ada.get("/api/v1/submissions").status, 401)
        self.assertEqual(self.admin.get("/submissions/1").status, 404)
        log = self.admin.get("/admin/log").text
        self.assertIn("Deleted an account", log)
        self.assertNotRegex(log, "lovelace|Ada King")
        self.assertEqual(self.script_of("lovelace").get("/api/v1/submissions").json,
                         {"submissions": []})

    def test_names_in_any_script_are_kept_found_and_told_apart(self):
        persian = "علی\u200cرضا"
        self.add(f"username,name\nali,{persian}\nol1,Ольга\u00a0Ли\nol2,Ольга\u00a0Ли\n")
        board = self.visitor().get("/standings")
        self.assertIn(persian, board.source)
        self.assertIn(persian, self.visitor().get("/standings.csv").source)
        self.admin.post("/admin/announcements", text="Bonjour\u00a0!")
        self.assertIn("Bonjour\u00a0!", self.admin.get("/messages").source)
        self.assertEqual(re.findall(r"\b(?:ali|ol\d)\b", board.text), ["ol1", "ol2"])
        self.assertIn("2 users", self.admin.get("/admin/users?name=" + quote("ОЛЬГА")).text)

    def test_an_id_tells_who_is_the_same_person(self):
        self.add("name,id\nMaria Rossi,111\n")
        self.assertIn("belongs to the id 111", self.preview("name,id\nMaria Rossi,222\n").text)
        self.assertIn("belongs to Maria Rossi", self.preview("name,id\nAda King,111\n").text)
        self.admin.post("/admin/users/2", name="rossi", display_name="Maria Rossi", id_number="111")
        self.add("name,id\nMaria Rossi,111\n")
        self.assertEqual(self.admin.totals(), {"rossi": 0})

    def test_an_owner_sees_the_contact_only_of_those_who_took_part(self):
        self.add("username,email\nada,ada@example.org\nbob,bob@example.org\n")
        self.enrol("main", "olga", role="owner")
        self.script_of("ada").submit(RIGHT)
        olga = self.browser_of("olga")
        for paths in (["/admin/people.csv"], ["/admin/people/2", "/admin/people/3"]):
            seen = "".join(olga.get(path).source for path in paths)
            self.assertEqual(re.findall(r"\w+@example.org", seen), ["ada@example.org"])
