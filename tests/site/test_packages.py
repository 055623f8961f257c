"""These tests cover what a site does for the packages of other judges."""

import base64
import json
import io
import zipfile

from harness import DOUBLE, SiteTest

CMS_TASK = ("time_limit: 5\nmemory_limit: 256\ninfile: ''\noutfile: ''\nn_input: 3\n"
            "score_type: GroupMin\nscore_type_parameters: [[20, 1], [30, 1], [50, 1]]\n")


class PackagesTest(SiteTest):
    def serve_cms_task(self, more):
        self.write("p/task.yaml", CMS_TASK + more)
        for test in range(3):
            self.write(f"p/input/input{test}.txt", f"{test}\n")
            self.write(f"p/output/output{test}.txt", f"{test}\n")
        self.configure(problems=["p"])
        self.serve()

    def test_score_mode_max_counts_the_best_submission(self):
        self.serve_cms_task("score_mode: max\n")
        ada = self.script_of("ada")
        for source in ("print(1)", "print(0)"):
            ada.result(ada.submit(source, "p"))
        self.assert_totals(ada, {"ada": 30})

    def test_each_problem_of_a_course_says_which_submissions_count(self):
        self.serve_cms_task("score_mode: max\n")
        self.configure(kind="course", problems=["p", "double"])
        self.serve()
        self.assertRegex(self.browser_of("ada").get("/grades").text,
                         "What counts The best submission .* What counts The best score on each")

        self.write("class/ada/p.py", "print(1)")
        grade = ("gradebook", "contest.yaml", "--from", "class", "--out", "out")
        self.assertIn("best for p, best-per-subtask for double", self.arbitro(*grade).stdout)
        book = json.loads((self.folder / "out/grades.json").read_text())
        self.assertEqual([one["attempts"] for one in (book, *book["problems"])],
                         ["mixed", "best", "best-per-subtask"])
        self.assertIn("at each subtask counts (<bdi>Twice as Much</bdi>)",
                      (self.folder / "out/index.html").read_text())

    def test_outputs_are_kept_from_the_previous_submission(self):
        self.serve_cms_task("output_only: true\n")
        ada, bob = self.script_of("ada"), self.script_of("bob")

        def score(client, name, data):
            answer = client.send("p", {"filename": name, "base64": base64.b64encode(data).decode()})
            self.assertEqual(answer.status, 201, answer.source)
            return client.result(answer.json["id"])["score"]

        def zipped(name, text):
            archive = io.BytesIO()
            with zipfile.ZipFile(archive, "w") as writer:
                writer.writestr(name, text)
            return archive.getvalue()

        self.assertEqual(score(ada, "all.zip", zipped("mine/000.out", "0")), 20)
        self.assertEqual(score(bob, "output_002.txt", b"2"), 50)
        self.assertEqual(score(ada, "001.ans", b"1"), 50)
        self.assertEqual(score(ada, "damaged.zip", b"nonsense"), 0)
        self.assertEqual(score(ada, "more.zip", zipped("output2.txt", "2")), 100)
        self.assertEqual(score(ada, "output_000.txt", b"9"), 80)

    def test_an_interaction_is_shown_and_root_allows_a_link(self):
        self.write("p/problem.yaml", "validation: custom interactive\nlimits: {time_limit: 5}\n")
        self.write("p/output_validators/v.sh", "exit 42\n")
        for name in ("sample/1", "secret/2"):
            self.write(f"p/data/{name}.in", "private\n")
        self.write("shared/1.interaction", "<ping\n>pong\n")
        (self.folder / "p/data/sample/1.interaction").symlink_to("../../../shared/1.interaction")
        self.configure(problems=["p"])
        self.assertIn("--root DIR",
                      self.arbitro("serve", "contest.yaml", "--port=0", status=2).stderr)
        self.serve("--root", "shared")
        page = self.browser_of("ada").get("/problems/p").source
        self.assertIn("&lt;ping\n&gt;pong", page)
        self.assertNotIn("private", page)

    def test_a_kattis_problem_takes_cpp_as_cpp23(self):
        self.write("p/problem.yaml", "limits: {time_limit: 5}\n")
        self.write("p/data/secret/1.in", "")
        self.write("p/data/secret/1.ans", "")
        self.configure(problems=["p"])
        self.serve()
        ada = self.script_of("ada")
        result = ada.result(ada.submit("int main() {}", "p", "a.cpp"))
        self.assertEqual((result["language"], result["verdict"]), ("cpp23", "AC"))

    def test_a_graders_header_is_offered_and_a_solutions_is_not(self):
        self.write("double/problem.yaml", DOUBLE["problem.yaml"] + "grader: [grader.c, twice.h]\n")
        self.write("double/reference/grader.c", '#include "twice.h"\nint main(void) {}\n')
        self.write("double/reference/twice.h", "int twice(int n);\n")
        self.write("double/reference/trick.h", "#define TWICE(n) (2 * (n))\n")
        self.serve("--workers=0")
        ada = self.browser_of("ada")
        self.assertIn("twice.h", ada.get("/problems/double").text)
        self.assertEqual(ada.get("/problems/double/files/twice.h").source, "int twice(int n);\n")
        self.assertEqual(ada.get("/problems/double/files/trick.h").status, 404)
