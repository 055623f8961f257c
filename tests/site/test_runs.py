"""These tests cover `POST /api/v1/runs`, the route of the Run button, and the queue of runs."""

import json
import socket

import jsonschema

import test_api
from client import Client, eventually
from gate import Gate
from harness import DOUBLE, RIGHT, WRONG, moment
from postgres import Postgres, installed_programs
from run_site import RunSite, run

SECRET = "the grader's secret method"
GRADER = "import solution\nprint(solution.double(int(input())))\n"
INTERACTOR = f"""import sys
print(open(sys.argv[1]).read().strip(), flush=True)
answer = int(input())  # {SECRET}
sys.exit(0 if answer == 42 else 1)
"""


def send_without_waiting(client, source):
    """Returns the open socket of a request for a run."""
    body = json.dumps({"filename": "a.py", "source": source})
    link = socket.create_connection(("127.0.0.1", client.port))
    link.sendall(f"POST /api/v1/runs HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
                 f"Authorization: Bearer {client.token}\r\n\r\n{body}".encode())
    return link


class RunTest(RunSite):
    def test_a_program_runs_on_its_input_and_nothing_is_kept(self):
        self.serve()
        ada = self.script_of("ada")
        answer = run(ada, "import b, sys\nprint(b.N * int(input()), end='é')\nsys.exit('so')",
                     input="21", files={"b.py": "N = 2  # not to be kept"})
        self.assertEqual([answer.json[key] for key in ("verdict", "output", "stderr")],
                         ["RTE", "42é", "so\n"])
        self.assertEqual(answer.headers["Cache-Control"], "no-store")
        described = test_api.DESCRIPTION["paths"]["/api/v1/runs"]["post"]["responses"]["200"]
        schema = described["content"]["application/json"]["schema"]
        jsonschema.validate(answer.json, test_api.closed(
            schema | {"components": test_api.DESCRIPTION["components"]}))
        self.write("a.py", RIGHT)
        local = self.arbitro("run", "double", "a.py", "-i", "double/testcases/sample.in", "--json")
        self.assertEqual(list(answer.json), list(json.loads(local.stdout)))

        for verdict, source, limits in (("CE", "1 +", {}), ("AC", "pass", {}),
                                        ("TLE", "while 1: pass", {"time_ms": 100}),
                                        ("MLE", "x = b'1' * 10**8", {"memory": "32MiB"}),
                                        ("OLE", "print('x' * 9999)", {"output_kib": 1})):
            self.assertEqual(run(ada, source, limits=limits).json["verdict"], verdict)
        long = run(ada, "print('x' * 3000000)", filename=None, language="python3").json
        self.assertEqual((len(long["output"]), long["output_truncated"]), (2**20, True))
        self.assertEqual([self.count(table) for table in ("runs", "run_contents", "submissions")],
                         [0, 0, 0])
        self.assertEqual([path for path in (self.folder / "cache").rglob("*")
                          if path.is_file() and b"not to be kept" in path.read_bytes()], [])

    def test_bad_requests_are_refused_by_name(self):
        self.serve("--run-time=5s")
        ada = self.script_of("ada")
        for fields, status, words in (
                ({"language": "{{cobol"}, 400, "unknown language '{{cobol'"),
                ({"filename": "a.cob"}, 400, "unknown language of 'a.cob'"),
                ({"filename": "../a.py"}, 400, "cannot be the name of a file"),
                ({"limits": {"time_ms": 5001}}, 400, "above this site's maximum of 5"),
                ({"limits": {"memory": "2GiB"}}, 400, "memory limit is above"),
                ({"input": "x" * (2**20 + 1)}, 413, "The input is larger"),
                ({"files": {"b.py": "x" * 2**20}}, 413, "The source is larger"),
                ({"files": [3]}, 400, "'files' must be"),
                ({"input": 5}, 400, "'input' must be a string"),
                ({"inptu": ""}, 400, "did you mean 'input'"),
                ({"sample": 1}, 400, "need a 'problem'"),
                ({"problem": "double", "sample": 0}, 400, "from 1"),
                ({"problem": "double", "sample": 1, "input": ""}, 400, "not both"),
                ({"problem": "double", "limits": {}}, 400, "that problem's 'limits'"),
                ({"problem": "double", "sample": 2}, 404, "no such sample"),
                ({"problem": "triple"}, 404, "no such problem"),
                ({"problem": "double", "contest": "cup"}, 404, "no such contest")):
            with self.subTest(words):
                self.assert_refused(run(ada, RIGHT, **fields), status, words)
        self.assert_refused(ada.request("POST", "/api/v1/runs", "[" * 50000), 400, "JSON")
        self.assertEqual(run(self.browser_of("ada"), RIGHT).status, 401)

    def test_a_sample_is_judged_from_the_page_and_uses_no_attempt(self):
        self.configure(problems=[{"package": "double", "attempts": 1}])
        self.serve()
        ada = self.browser_of("ada")
        token = {"X-CSRF-Token": ada.form_token()}

        def press(source, headers):
            body = {"language": "python", "source": source, "sample": 1}
            return ada.request("POST", "/c/main/problems/double/run", json.dumps(body), headers)

        wrong = press(WRONG, token).json
        self.assertEqual([wrong[key] for key in ("verdict", "input", "output", "expected")],
                         ["WA", "21\n", "-1\n", "42\n"])
        self.assertEqual(press(RIGHT, token).json["verdict"], "AC")
        for headers in ({}, {"X-CSRF-Token": "0"}, token | {"Sec-Fetch-Site": "same-site"}):
            self.assertEqual(press(RIGHT, headers).json["error"]["code"], "csrf")
        self.assert_refused(press("#" * 2**21, token | {"Accept-Language": "it"}), 413, "limite")
        self.script_of("ada").submit(RIGHT)

    def test_a_problem_is_as_visible_as_its_page(self):
        self.serve()
        self.add_contest("later", start=moment(3600), end=moment(7200))
        self.add_contest("closed", access="enrolled")
        self.add_contest("weekly", problems=[{"package": "double", "opens": moment(3600)}])
        ada, admin = self.script_of("ada"), self.script_of("admin")
        for contest, status in (("later", 403), ("closed", 404), ("weekly", 404)):
            fields = {"problem": "double", "contest": contest, "sample": 1}
            self.assertEqual(run(ada, RIGHT, **fields).status, status)
            self.assertEqual(run(admin, RIGHT, **fields).json["verdict"], "AC")

    def test_a_problems_own_programs_stay_secret(self):
        settings = {"private": "grader: [grader.py]\n", "public": "grader: [grader.py]\n",
                    "dialogue": "type: interactive\ninteractor: interactor.py\n"}
        for slug, lines in settings.items():
            for name, text in DOUBLE.items():
                self.write(f"{slug}/{name}", text + (lines if name == "problem.yaml" else ""))
            self.write(f"{slug}/reference/grader.py", f"# {SECRET}\n{GRADER}")
        self.write("public/attachments/grader.py", f"# For use at home.\n{GRADER}")
        self.write("dialogue/checkers/interactor.py", INTERACTOR)
        self.configure(problems=list(settings))
        self.serve()
        ada = self.script_of("ada")
        source = ("import glob, sys\ndef double(n): return 2 * n\n"
                  "for name in glob.glob('*.py'): sys.stderr.write(open(name).read())")
        self.assert_refused(run(ada, source, problem="private", input="1"), 422, "its grader")
        seen = run(ada, source, problem="public", sample=1).json
        self.assertEqual(seen["verdict"], "AC", seen)
        self.assertIn("For use at home", seen["stderr"])
        self.assertNotIn(SECRET, seen["stderr"])

        self.assert_refused(run(ada, RIGHT, problem="dialogue", input="1"), 422, "only on its")
        answers = [run(ada, source, problem="dialogue", sample=1)
                   for source in (RIGHT, WRONG, "print('no number')")]
        self.assertEqual([answer.json["verdict"] for answer in answers], ["AC", "WA", "JE"])
        self.assertIn("42", answers[0].json["transcript"])
        self.assertNotIn(SECRET, answers[2].source)


class RunQueueTest(RunSite):
    def start_held_run(self, client, gate):
        future = self.later(run, client, gate.code + "print('done')", limits={"time": "100s"})
        eventually(gate.waiting)
        return future

    def test_a_submission_takes_a_runs_slot_and_users_take_turns(self):
        self.serve("--workers=1", "--run-time=100s")
        ada, bob, gate = self.script_of("ada"), self.script_of("bob"), Gate()
        held = self.start_held_run(ada, gate)
        first_process = gate.waiting()
        clocks = []
        for client in (ada, ada, ada, ada, bob):
            clocks.append(self.later(run, client, "import time\nprint(time.time())"))
            self.await_runs(1 + len(clocks))
        self.assertEqual(bob.result(bob.submit(RIGHT))["verdict"], "AC")
        eventually(lambda: gate.waiting() not in ([], first_process))
        gate.open_until(held.done)
        self.assertEqual(held.result().json["output"], "done\n")
        times = [float(clock.result().json["output"]) for clock in clocks]
        self.assertLess(times[4], times[2])

    def test_a_run_gives_way_to_a_test_that_is_repeated_alone(self):
        self.write("double/problem.yaml", DOUBLE["problem.yaml"].replace("time: 5s", "time: 1s"))
        self.serve("--workers=2", "--run-time=100s")
        ada, bob, gate = self.script_of("ada"), self.script_of("bob"), Gate()
        held = self.start_held_run(ada, gate)
        near_miss = "import time\nwhile time.process_time() < 1.02: sum(range(9999))\n"
        report = bob.result(bob.submit(near_miss))
        self.assertEqual(report["verdict"], "TLE")
        self.assertFalse(held.done())
        gate.open_until(held.done)
        self.assertEqual(held.result().json["output"], "done\n")

    def test_the_limits_give_429_and_waiting_runs_hold_no_thread(self):
        self.serve("--workers=1", "--run-time=100s", "--run-queue=12", "--run-limit=9")
        ada, bob, gate = self.script_of("ada"), self.script_of("bob"), Gate()
        waiting = [self.start_held_run(ada, gate)]
        for client, more, words in ((ada, 7, "limit of 8 runs"), (bob, 4, "limit of 12 runs")):
            waiting += [self.later(run, client, "pass") for _ in range(more)]
            self.await_runs(len(waiting))
            refusal = run(client, "pass")
            self.assert_refused(refusal, 429, words)
            self.assertEqual(refusal.headers["Retry-After"], "2")
        gate.open_until(lambda: all(future.done() for future in waiting))
        self.assertEqual({future.result().json["verdict"] for future in waiting}, {"AC"})
        self.assertEqual(run(ada, "pass").status, 200)
        self.assert_refused(run(ada, "pass"), 429, "9 runs in 1 min")
        ada.submit(RIGHT)

    def test_a_client_that_hangs_up_and_a_server_that_stops_leave_nothing(self):
        self.serve("--run-time=100s")
        ada, gate = self.script_of("ada"), Gate()
        with send_without_waiting(ada, gate.code):
            eventually(gate.waiting)
        self.await_runs(0)
        eventually(lambda: not gate.waiting())
        held = self.start_held_run(ada, gate)
        self.end(self.server)
        self.assert_refused(held.result(), 503, "stopping")
        self.assertEqual(self.count("runs"), 0)


class RunClusterTest(RunSite):
    def count(self, table):
        return int(self.postgres.query(f"SELECT COUNT(*) FROM {table}")[0])

    def test_runs_outlive_a_worker_but_not_their_server(self):
        if installed_programs() is None:
            self.skipTest("PostgreSQL is not installed (package postgresql)")
        self.postgres = self.enterContext(Postgres())
        self.place = ["--db", self.postgres.url]
        self.serve("--workers=0", "--run-time=100s", "--jobe")
        ada, gate = self.script_of("ada"), Gate()
        self.assert_refused(run(ada, RIGHT), 503, "No worker can run Python 3")
        worker = self.launch("worker", "--workers=1", *self.place)
        other = self.launch("serve", "--workers=0", "--port=0", "--jobe", *self.place)
        port = int(other.greeting["url"].rstrip("/").rsplit(":", 1)[1])

        base = "/jobe/index.php/restapi"
        Client(port).request("PUT", f"{base}/files/shared123", '{"file_contents": "aGk="}')
        spec = {"language_id": "python3", "sourcecode": "print(open('f').read())",
                "file_list": [["shared123", "f"]]}
        shared = self.visitor().request("POST", f"{base}/runs", json.dumps({"run_spec": spec}))
        self.assertEqual(shared.json["stdout"], "hi\n")
        self.postgres.query("UPDATE run_files SET size = 256 * 1024 * 1024")
        Client(port).request("PUT", f"{base}/files/onemore1", '{"file_contents": "aGk="}')
        self.assertEqual(self.postgres.query("SELECT size FROM run_files"), ["2"])

        held = self.later(run, ada, gate.code + RIGHT, input="4", limits={"time": "100s"})
        eventually(gate.waiting)
        with send_without_waiting(Client(port, ada.token), "pass"):
            self.await_runs(2)
            for process in (other, worker):
                process.kill()
                process.wait()
        self.launch("worker", "--workers=1", *self.place)
        gate.open_until(held.done)
        self.assertEqual(held.result().json["output"], "8\n")
        self.await_runs(0)
