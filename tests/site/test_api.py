"""These tests compare the API with its description, and cover its refusals and `arbitro submit`."""

import base64
import json
import re

import jsonschema
import yaml

from client import Client, eventually
from harness import LARGE_ONLY, RIGHT, ROOT, SMALL_ONLY, WRONG, SiteTest, moment, routes, zip_of

DESCRIPTION = yaml.safe_load((ROOT / "docs/openapi.yaml").read_text())


def closed(schema):
    """The description allows fields to be added later, but answers may have only the named ones."""
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(part) for key, part in schema.items()}
    return copy | {"additionalProperties": False} if "properties" in copy else copy


def base64_zip_of(files):
    return base64.b64encode(zip_of(files)).decode()


class ApiTest(SiteTest):
    def assert_described(self, method, pattern, answer):
        response = DESCRIPTION["paths"][pattern][method]["responses"][str(answer.status)]
        if "$ref" in response:
            response = DESCRIPTION["components"]["responses"][response["$ref"].split("/")[-1]]
        kind = answer.headers.get_content_type()
        schema = response["content"][kind]["schema"] | {"components": DESCRIPTION["components"]}
        if kind == "application/json":
            jsonschema.validate(answer.json, closed(schema), jsonschema.Draft202012Validator)

    def test_the_description_has_every_route_of_the_api(self):
        described = [f"{method.upper()} {path}" for path, methods in DESCRIPTION["paths"].items()
                     for method in methods]
        # The ICPC's own specification describes what is beneath /api/icpc/.
        self.assertCountEqual(described, [route for route in routes() if re.search(
            " /(api/(?!icpc/.)|healthz|metrics)", route)])

    def test_every_answer_is_as_described(self):
        for scoring in ("ioi", "icpc"):
            self.configure(start=moment(-60), end=moment(3600), scoring=scoring)
            self.serve()
            ada = self.script_of("ada")
            self.browser_of("ada").post("/messages", text="Why?", problem="double")
            self.browser_of("admin").post("/admin/announcements", text="Welcome", problem="")
            numbers = []
            for source in (SMALL_ONLY, "1 +", "raise SystemExit(3)", RIGHT):
                answer = ada.send("double", {"filename": "a.py", "source": source})
                self.assert_described("post", "/api/v1/problems/{slug}/submissions", answer)
                numbers.append(ada.result(answer.json["id"])["id"])
            self.assert_totals(ada, {"ada": 100 if scoring == "ioi" else 1})
            for pattern, methods in DESCRIPTION["paths"].items():
                for slug, number in [("none", 999)] + [("double", one) for one in numbers]:
                    path = pattern.format(slug=slug, id=number)
                    for client in (ada, self.visitor()) if "get" in methods else ():
                        self.assert_described("get", pattern, client.get(path))

    def test_subtasks_count_with_their_best(self):
        self.serve()
        ada, bob = self.script_of("ada"), self.script_of("bob")
        for client, source in ((ada, SMALL_ONLY), (ada, LARGE_ONLY),
                               (bob, LARGE_ONLY), (bob, WRONG)):
            client.result(client.submit(source))
        self.assert_totals(self.visitor(), {"ada": 100, "bob": 60})
        self.assertIn("1,ada,ada,100,100,0", self.visitor().get("/standings.csv").source)

    def test_the_time_of_submission_counts_and_not_that_of_grading(self):
        self.serve("--workers=0")
        ada, bob = self.script_of("ada"), self.script_of("bob")
        in_time = ada.submit(RIGHT)
        self.assertEqual(ada.state(in_time)["status"], "queued")
        self.configure(end=moment(0), late_submissions=True)
        self.serve("--workers=0")
        eventually(lambda: ada.get("/api/v1/contest").json["phase"] == "over")
        late = bob.submit(RIGHT)
        self.serve()
        self.assertEqual([ada.result(in_time)["score"], bob.result(late)["score"]], [100, 100])
        self.assert_totals(ada, {"ada": 100, "bob": 0})

    def test_a_bad_submission_is_refused_with_its_cause(self):
        self.configure(languages=["python"], limits={"source": "1KiB"})
        self.serve("--workers=0")
        ada = self.script_of("ada")
        for body, status, cause in (
                ([], 400, "is an object"),
                ({"filename": "a.py"}, 400, "'source'"),
                ({"filename": "a.py", "source": 1}, 400, "must be a string"),
                ({"filename": "a.py", "source": ""}, 400, "is empty"),
                ({"filename": "..", "source": RIGHT}, 400, "cannot be a file's name"),
                ({"filename": "a.py", "base64": "*"}, 400, "not base64"),
                ({"filename": "a.cpp", "source": RIGHT}, 400, "(python)"),
                ({"filename": "a.py", "source": RIGHT, "language": "c"}, 400, "does not take"),
                ({"filename": "a.zip", "source": "PK"}, 400, "needs its language"),
                ({"files": []}, 400, "no file"),
                ({"files": [{"filename": "a.py", "source": RIGHT}] * 2}, 400, "Two of the files"),
                ({"filename": "a.py", "source": "#" * 1025}, 413, "limit of 1 KiB"),
                ({"filename": "a.py", "source": "#" * 400_000}, 413, "limit of 1 KiB")):
            answer = ada.send("double", body)
            self.assertEqual(answer.status, status, cause)
            self.assertIn(cause, answer.json["error"]["message"])
            self.assert_described("post", "/api/v1/problems/{slug}/submissions", answer)
        for text in ("{", "[" * 50_000, b"\xff"):
            answer = ada.request("POST", "/api/v1/problems/double/submissions", text)
            self.assertEqual(answer.status, 400)
        self.assertEqual(ada.get("/api/v1/submissions").json, {"submissions": []})
        ada.submit("#" * 1024)

    def test_only_a_token_can_submit_through_the_api(self):
        self.serve("--workers=0")
        body = {"filename": "a.py", "source": RIGHT}
        for client in (self.browser_of("ada"), Client(self.port, "guess")):
            self.assertEqual(client.send("double", body).status, 401)

    def test_the_rate_of_submissions_is_each_users_own(self):
        self.configure(limits={"submissions": "2 per hour"})
        self.serve("--workers=0")
        ada = self.script_of("ada")
        answers = [ada.send("double", {"filename": "a.py", "source": RIGHT}) for _ in range(3)]
        self.assertEqual([answer.status for answer in answers], [201, 201, 429])
        self.assertIn("2 submissions in 1 h", answers[2].json["error"]["message"])
        self.assertGreater(int(answers[2].headers["Retry-After"]), 3000)
        self.script_of("bob").submit(RIGHT)

    def test_several_files_and_outputs(self):
        self.write("outputs/problem.yaml", "format: 1\ntype: output-only\n")
        for name in ("1", "2"):
            self.write(f"outputs/testcases/{name}.in", name)
            self.write(f"outputs/testcases/{name}.ans", name * 2)
        self.configure(problems=["double", "outputs"])
        self.serve()
        ada = self.script_of("ada")
        main = "from aid import twice\nprint(twice(int(input())))"
        aid = "def twice(n): return 2 * n"
        for problem, files, score in (
                ("double", [{"filename": "work.py", "source": main},
                            {"filename": "aid.py", "source": aid}], 100),
                ("double", [{"filename": "all.zip",
                             "base64": base64_zip_of({"top/aid.py": aid,
                                                      "top/main.py": main})}], 100),
                ("outputs", [{"filename": "1.out", "source": "11"}], 50),
                ("outputs", [{"filename": "o.zip",
                              "base64": base64_zip_of({"1.out": "11", "2.out": "22"})}], 100)):
            answer = ada.send(problem, {"files": files, "language": "python"})
            self.assertEqual(answer.status, 201, answer.source)
            self.assertEqual(ada.result(answer.json["id"])["score"], score)

    def test_submit_from_a_terminal(self):
        self.serve()
        self.write("right.py", RIGHT)
        self.write("small.py", SMALL_ONLY)
        self.assertIn("ARBITRO_URL", self.arbitro("submit", "double", "right.py", status=2).stderr)
        self.environment |= {"ARBITRO_URL": self.url, "ARBITRO_TOKEN": self.script_of("ada").token}
        self.assertRegex(self.arbitro("submit", "double", "right.py").stdout, "total +AC +100/100")
        partial = self.arbitro("submit", "a", "small.py", "--json", status=1)
        self.assertEqual(json.loads(partial.stdout)["report"]["score"], 40)
        self.assertEqual(self.arbitro("submit", "A", "right.py", "--no-wait").stdout, "3\n")
        for arguments, cause in ((("doubel", "right.py"), "did you mean 'double'"),
                                 (("double", "absent.py"), "absent.py"),
                                 (("double", "right.py", "--token=guess"), "token is not valid")):
            self.assertIn(cause, self.arbitro("submit", *arguments, status=2).stderr)
        self.end(self.server)
        self.arbitro("submit", "double", "right.py", status=3)
