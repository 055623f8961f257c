"""These tests check what the site tells a contestant about a submission."""

from harness import RIGHT, WRONG, SiteTest

VALIDATOR = """echo for the judges > "$3judgemessage.txt"
echo for the team > "$3teammessage.txt"
exit 43
"""


class FeedbackTest(SiteTest):
    def test_a_contestant_sees_only_the_team_message_of_a_kattis_validator(self):
        for name, text in {
                "problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nname: Twice\n"
                                "uuid: 1\nlimits: {time_limit: 5}\n",
                "output_validator/reject.sh": VALIDATOR,
                "data/secret/1.yaml": "full_feedback: true\nhint: Think of two.\n",
                "data/secret/2.yaml": "hint: A private hint.\n",
                **{f"data/{test}.{kind}": "1\n" for kind in ("in", "ans")
                   for test in ("sample/1", "secret/1", "secret/2")}}.items():
            self.write(f"twice/{name}", text)
        self.configure(problems=["twice"])
        self.serve()
        ada = self.script_of("ada")
        number = ada.submit(WRONG, "twice")
        report = ada.result(number)["report"]
        self.assertEqual([test["message"] for test in report["tests"]],
                         ["for the team", "for the team", ""])
        self.assertEqual(report["notes"], ["Hint for test secret/1: Think of two."])
        page = ada.get(f"/submissions/{number}").text
        self.assertIn("Think of two.", page)
        self.assertNotIn("for the judges", page)
        self.assertIn("for the judges", self.script_of("admin").get(f"/submissions/{number}").text)

    def test_the_first_line_chooses_the_language_as_it_does_for_grade(self):
        self.configure(languages=["python", "pypy"])
        self.serve("--workers=0")
        ada = self.script_of("ada")
        for program, language in (("pypy3", "pypy"), ("python3", "python")):
            number = ada.submit(f"#!/usr/bin/{program}\n{RIGHT}")
            self.assertEqual(ada.state(number)["language"], language)
        refused = ada.send("double", {"filename": "a.py", "source": "#!/usr/bin/python2\n"})
        self.assertEqual(refused.status, 400)
