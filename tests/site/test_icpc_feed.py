"""These tests follow the Contest API's event feed while the contest changes."""

import contextlib
import json
import sqlite3

from client import Client, eventually
from harness import RIGHT, WRONG, moment
from icpc_site import BASE, Follower, IcpcSite, objects_of, write
from postgres import Postgres, installed_programs


class FeedTest(IcpcSite):
    def logged_entries(self):
        with contextlib.closing(sqlite3.connect(self.folder / "data/site.db")) as database:
            return database.execute("SELECT COUNT(*) FROM feed_entries").fetchone()[0]

    def test_every_role_follows_every_kind_of_change(self):
        self.start()
        ada, bob, eve = self.team("Engines", "ada"), self.basic("bob"), self.basic("eve")
        pages = self.browser_of("admin")
        first = self.judged(ada, WRONG)
        self.judged(bob, RIGHT)
        write(self.admin, "/clarifications", {"text": "A slip of the pen"})
        self.assertEqual(self.logged_entries(), 0)
        clients = (self.admin, ada, eve, self.visitor())
        followers = [Follower() for _ in clients]
        laggard = Follower()
        laggard.catch_up(eve)

        def check():
            for client, follower in zip(clients, followers):
                fresh = Follower()
                for one in (follower, fresh):
                    one.catch_up(client)
                    self.assertEqual(one.objects, objects_of(client))
                self.assertEqual([one for one in fresh.events if one["data"] is None], [])
            return json.dumps([one["data"] for one in Follower().catch_up(eve)])

        self.assertIn("A slip", check())
        pages.post("/admin/announcements/1/withdraw")
        self.assertNotIn("A slip", check())
        pages.post(f"/admin/submissions/{first}/rejudge")
        self.await_result(first)
        check()
        self.assertEqual([followers[3].objects["judgements", f"{first}-{number}"]["current"]
                          for number in (1, 2)], [False, True])
        self.change(freeze=moment(0))
        frozen = self.judged(bob, RIGHT)
        self.assertNotIn(f'"{frozen}-1"', check())
        self.team("Engines", "bob", "--group", "North")
        check()
        self.assertIn(("judgements", f"{frozen}-1"), followers[1].objects)
        self.arbitro("contest", "enrol", "main", "bob", "--no-team", *self.place)
        check()
        self.change(end=moment(0), feedback="verdict")
        self.assertEqual(self.thaw().status, 200)
        self.assertIn(f'"{frozen}-1"', check())
        pages.post("/admin/freeze?to=on")
        self.assertNotIn(f'"{frozen}-1"', check())
        bobs_page = f"/admin/users/{self.id_of('bob')}"
        pages.post(bobs_page, name="robert", display_name="Robert")
        self.assertNotIn("bob", check())
        pages.post(f"{bobs_page}/delete", confirmation="robert")
        self.assertNotIn("Robert", check())
        self.serve()
        self.assertEqual(followers[0].catch_up(self.admin), [])
        laggard.catch_up(eve)
        self.assertEqual(laggard.objects, objects_of(eve))

    def test_a_token_is_for_one_feed_and_one_role(self):
        self.start()
        follower = Follower()
        follower.catch_up(self.admin)
        for token in ("", "1", "A" * 72, follower.token):
            answer = self.visitor().get(f"{BASE}/event-feed?since_token={token}")
            self.assertEqual((answer.status, answer.json["code"]), (400, 400))

    def test_an_open_feed_follows_the_clock_and_new_results(self):
        self.start(start=moment(3600), end=moment(7200))
        ada = self.basic("ada")
        with Follower().connect(self.visitor()) as follower:
            self.assertTrue(follower.until(lambda objects: ("state", None) in objects))
            self.change(start=moment(1.5))
            self.assertTrue(follower.until(lambda objects: ("problems", "double") in objects))
            result = ("judgements", self.judged(ada, RIGHT) + "-1")
            self.assertTrue(follower.until(lambda objects: result in objects))

    def test_what_a_stalled_reader_has_not_taken_stays_in_the_database(self):
        self.start()
        for number in range(1, 151):
            write(self.admin, "/clarifications", {"text": f"{number} " + "x" * 7900})
        with Follower().connect(self.admin) as stalled:
            self.browser_of("admin").post("/admin/announcements/150/withdraw")
            write(self.admin, "/clarifications", {"text": "The last"})
            Follower().catch_up(self.admin)
            self.assertTrue(stalled.until(lambda objects: ("clarifications", "151") in objects))
        self.assertEqual([one["data"] for one in stalled.events if one["id"] == "150"], [None])
        self.assertIn(("clarifications", "149"), stalled.objects)


class ClusterFeedTest(IcpcSite):
    def test_a_reader_resumes_on_another_server_and_after_the_database_crashes(self):
        if installed_programs() is None:
            self.skipTest("PostgreSQL is not installed (package postgresql)")
        postgres = self.enterContext(Postgres())
        self.place = ["--db", postgres.url]
        self.start()
        second = self.launch("serve", *self.place, "--port=0", "--workers=0")
        here = self.script_of("admin")
        there = Client(int(second.greeting["url"].rstrip("/").rsplit(":", 1)[1]), here.token)
        ada = self.team("Engines", "ada")
        with Follower().connect(here) as follower, Follower().connect(there) as other:
            first = self.judged(ada, WRONG)
            for one in (follower, other):
                self.assertTrue(one.until(lambda objects: ("judgements", f"{first}-1") in objects))
        last = self.judged(ada, RIGHT)
        self.server.kill()
        postgres.crash()
        ada.port = there.port
        self.assertEqual({ada.get(BASE).status for _ in range(11)}, {503})
        postgres.start()
        eventually(lambda: there.get(f"{BASE}/teams").status == 200)
        self.assertEqual(ada.get(BASE).status, 200)
        eventually(lambda: there.get(follower.address("false")).source)
        events = follower.catch_up(there)
        self.assertEqual([one["id"] for one in events if one["type"] == "submissions"], [last])
        self.assertEqual(follower.objects, objects_of(there))
