"""These tests import teams by command and in the browser, and log in with what that gives."""

import csv
import json
import re
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from harness import BUILD, SiteTest, zip_of

ROWS = """team,members,university,group,room,label
Owls,Ada King; Jo Doe,Pisa,North,Lab 1,7
<b>Bats</b>,,Lund,South,Lab 2,8
Cats,Jo Doe,Pisa,North,,9
"""
PACKAGE = {
    "teams.json": json.dumps([
        {"id": "1", "name": "Owls", "organization_id": "pi", "group_ids": ["n"]},
        {"id": "2", "name": "Bats"}]),
    "groups.json": '[{"id": "n", "name": "North"}]',
    "organizations.json": '[{"id": "pi", "name": "Pisa"}]',
    "accounts.yaml": """- {username: team1, password: owls-secret, type: team, team_id: '1'}
- {username: judy, password: judy-secret, type: judge}
- {username: olga, password: olga-secret, type: admin}
- {username: admin, password: not-the-sites, type: admin}
- {username: tv, password: tv, type: analyst}
"""}
IMPORT = "/admin/teams/import"
LOGINS = "/admin/teams/logins"


def passwords_in(done):
    return {row[0]: row[2] for row in list(csv.reader(done.stdout.splitlines()))[1:]}


def slips_in(source):
    return dict(re.findall("<code><bdi>([^<]*)</bdi></code></dd>.*?<code>([^<]*)</code>", source))


class TeamImportTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.serve("--workers=0")

    def load(self, text, *options, name="teams.csv", contest="main", status=0):
        self.write(name, text)
        return self.arbitro("contest", "import", contest, name, *options, *self.place,
                            status=status)

    def teams(self, contest="main"):
        done = self.arbitro("contest", "teams", contest, "--json", *self.place)
        return {team["name"]: team for team in json.loads(done.stdout)["teams"]}

    def members(self, contest="main"):
        return {name: team["members"] for name, team in self.teams(contest).items()}

    def logs_in(self, name, password):
        return self.visitor().post("/login", name=name, password=password).status == 303

    def sql(self, statement):
        with closing(sqlite3.connect(next(self.folder.glob("data/*.db")))) as database:
            database.execute(statement)

    def test_a_list_is_imported_once_and_then_corrected(self):
        self.assertIn("3 teams added", self.load(ROWS, "--dry-run").stderr)
        self.assertEqual(self.teams(), {})
        made = passwords_in(self.load(ROWS, "--logins", "a.html", "--url", "https://cup.example/"))
        self.assertEqual(self.members(), {"Owls": ["ada.king", "jo.doe"], "<b>Bats</b>": ["team1"],
                                          "Cats": ["jo.doe2"]})
        sheet = self.folder / "a.html"
        self.assertEqual(slips_in(sheet.read_text()), made)
        self.assertEqual(sheet.stat().st_mode & 0o777, 0o600)
        for text in ("The Cup", "https://cup.example/<", "&lt;b&gt;Bats", "Lund", "Lab 2"):
            self.assertIn(text, sheet.read_text())

        before = self.teams()
        header, *rows = ROWS.splitlines()
        again = self.load("\n".join([header, *reversed(rows)]), "--logins", "a.html")
        self.assertIn("nothing to change", again.stderr)
        self.assertEqual((passwords_in(again), self.teams()), ({}, before))
        refused = self.load("team\nDogs", "--logins", "a.html", status=2)
        self.assertIn("a.html exists", refused.stderr)
        self.assertEqual((slips_in(sheet.read_text()), self.teams()), (made, before))

        corrected = ROWS.replace("Ada King; ", "").replace("Cats,", "Cats,Ada King; ")
        self.assertIn("ada.king from 'Owls'", self.load(corrected.replace("Lab 2", "Hall")).stderr)
        self.assertEqual(self.members()["Cats"], ["ada.king", "jo.doe2"])
        self.assertEqual(self.teams()["<b>Bats</b>"]["location"], "Hall")
        self.assertTrue(all(self.logs_in(*login) for login in made.items()))

    def test_a_package_gives_teams_and_staff(self):
        (self.folder / "cup.zip").write_bytes(
            zip_of({f"cup/{name}": text for name, text in PACKAGE.items()}))
        done = self.arbitro("contest", "import", "main", "cup.zip", *self.place)
        self.assertIn("'tv' of type 'analyst'", done.stderr)
        self.passwords |= passwords_in(done)
        self.assertEqual(self.passwords["team1"], "owls-secret")
        self.assertEqual(self.members(), {"Owls": ["team1"], "Bats": ["team2"]})
        statuses = [[self.browser_of(name).get(path).status
                     for path in ("/admin/similar", IMPORT, "/admin/users")]
                    for name in ("team1", "judy", "olga", "admin")]
        self.assertEqual(statuses,
                         [[403, 403, 403], [200, 403, 403], [200, 200, 403], [200, 200, 200]])
        again = self.arbitro("contest", "import", "main", "cup.zip", *self.place)
        self.assertIn("nothing to change", again.stderr)

    def test_files_can_come_one_by_one(self):
        accounts = "accounts\t1\nteam\tOwls\tteam1\towls-secret\n"
        self.assertIn("accounts.tsv:2: no team has the id '1'",
                      self.load(accounts, name="accounts.tsv", status=2).stderr)
        made = passwords_in(self.load(PACKAGE["teams.json"], name="teams.json"))
        self.load(PACKAGE["organizations.json"], name="organizations.json")
        self.assertIn("Pisa", self.arbitro("contest", "teams", "main", *self.place).stdout)
        self.assertIn("keep their passwords", self.load(accounts, name="accounts.tsv").stderr)
        self.assertTrue(self.logs_in("team1", made["team1"]))
        self.load(accounts, "--replace-passwords", name="accounts.tsv")
        self.assertTrue(self.logs_in("team1", "owls-secret"))

    def test_last_years_logins_are_not_captured(self):
        self.load("id,team,password\n1,Owls,owls-secret\n2,Bats,\n3,Cats,\n")
        self.add_contest("next", access="enrolled")
        errors = self.load("team,username,name,password\nOwls,team1,,other-secret\nDogs,team2,,\n"
                           "Eels,team3,Jo Doe,\nFish,admin,,\n", contest="next", status=2).stderr
        for line, cause in enumerate(("has another password", "is another team's login",
                                      "has another name", "is on the staff"), 2):
            self.assertRegex(errors, f"teams.csv:{line}: .*{cause}")
        self.assertEqual(self.teams("next"), {})
        done = self.load("id,team,username,password\n1,Owls,team1,owls-secret\n2,Dogs,,\n",
                         contest="next")
        self.assertIn("exist already, and are enrolled: team1", done.stderr)
        self.assertEqual(self.members("next"), {"Owls": ["team1"], "Dogs": ["next-team2"]})

    def test_a_team_may_have_a_name_like_anothers_id(self):
        for _ in range(2):
            self.load("team,members\nOwls,ada;bob\nteam1,cy;di\n")
            self.assertEqual(self.members(), {"Owls": ["ada", "bob"], "team1": ["cy", "di"]})

    def test_no_failure_leaves_a_password_that_nobody_saw(self):
        self.write("teams.csv", ROWS)
        with open("/dev/full", "w") as full:
            done = subprocess.run([BUILD / "bin/arbitro", "contest", "import", "main", "teams.csv",
                                   *self.place], cwd=self.folder, env=self.environment, stdout=full,
                                  stderr=subprocess.DEVNULL)
        self.assertEqual(done.returncode, 3)
        self.sql("CREATE TRIGGER fault BEFORE INSERT ON memberships "
                 "BEGIN SELECT RAISE(ABORT, 'fault'); END")
        made = passwords_in(self.load(ROWS, status=3))
        self.sql("DROP TRIGGER fault")
        self.assertEqual(passwords_in(self.load(ROWS)), {})
        self.assertCountEqual(sum(self.members().values(), []), made)
        self.assertTrue(all(self.logs_in(*login) for login in made.items()))

    def send_twice_at_once(self, browser, path, form):
        with ThreadPoolExecutor() as pool:
            answers = list(pool.map(lambda _: browser.post(path, **form), range(2)))
        answers.append(browser.post(path, **form))
        self.assertEqual([answer.status for answer in answers], [303] * 3)
        (address,) = {answer.headers["Location"] for answer in answers}
        return browser.get(address)

    def test_an_admin_imports_and_prints_in_the_browser(self):
        admin = self.browser_of("admin")
        preview = admin.post(IMPORT, preview="yes", encoding="cp1251", list=[
            ("all.zip", zip_of(PACKAGE)), ("more.csv", "team\nСовы\n".encode("cp1251"))])
        self.assertIn("New teams: 3.", preview.text)
        self.assertEqual(self.teams(), {})
        files = re.findall('name="checked" value="([^"]*)"', preview.source)
        sheet = self.send_twice_at_once(admin, IMPORT, preview.form(IMPORT) | {"checked": files})
        self.assertEqual(self.members(), {"Owls": ["team1"], "Bats": ["team2"], "Совы": ["team3"]})
        self.assertIn(f"Owls Pisa Site {self.url}/ User name team1 Password owls-secret",
                      sheet.text)
        self.assertIn("Совы", admin.get("/standings").text)

        old = slips_in(sheet.source)
        self.assertEqual(admin.post(LOGINS).status, 400)
        self.assertTrue(self.logs_in("team3", old["team3"]))
        form = admin.get(LOGINS).form(LOGINS)
        new = slips_in(self.send_twice_at_once(admin, LOGINS, form).source)
        self.assertEqual(list(new), ["team1", "team2", "team3"])
        self.assertTrue(all(self.logs_in(*login) for login in new.items()))
        self.assertFalse(self.logs_in("team3", old["team3"]))
        self.assertTrue(self.logs_in("judy", "judy-secret"))

    def test_an_owner_imports_only_existing_users(self):
        self.enrol("main", "olga", role="owner")
        owner, password = self.browser_of("olga"), self.password_of("ada")
        self.assertIn("only an admin can make one", owner.post(IMPORT, rows="team\nOwls").text)
        rows = "team,username,password\nOwls,ada,"
        for guess in (password, "wrong-guess"):
            self.assertIn("only an admin can check", owner.post(IMPORT, rows=rows + guess).text)
        self.assertEqual(owner.post(IMPORT, rows=rows).status, 303)
        owner.post(IMPORT, rows=rows + "taken-over", reset="yes")
        self.assertEqual(self.members(), {"Owls": ["ada"]})
        self.assertTrue(self.logs_in("ada", password))
