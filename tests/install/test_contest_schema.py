"""These tests check that the JSON Schema of a contest file agrees with the program's own reader."""

import json
import re

import jsonschema
import yaml

from built import PROGRAM, ROOT, BuildTest

SCHEMA = json.loads((ROOT / "packaging/contest.schema.json").read_text())
KEYS = SCHEMA["properties"]
PARTS = SCHEMA["definitions"]
START = "start: 2027-03-14 09:00\n"
DUE = "due: 2027-03-14 09:00 UTC"

# Each entry is a file without its line `format: 1`, and without `problems: [sum]` if it has none.
RIGHT = [
    "",
    "slug: 2027\ntitle: 2048\nkind: archive\naccess: code\nstandings: admins\nfeedback: verdict",
    "start: '2027-03-14T08:00:00Z'\nend: 2027-03-14 24:00 -0330\nfreeze: 2027-03-14 9:00 +01",
    START + "duration: 1.5 hours\nfreeze: '1:00'\nwindow: 1h30m",
    START + "scoring: icpc\npenalty: 0",
    START + "scoring: icpc\npenalty: 10 min",
    "registration: 'yes'\npractice: false\nlate_submissions: true\nlanguages: c, cpp",
    "limits:",
    "limits: {submissions: 50/day, source: 64 kb, outputs: 64}",
    "limits: {submissions: unlimited}",
    "problems: sum",
    "problems: [{package: sum, color: Red}, {package: sum, slug: b, color: '#00A0ff'}]",
    "problems: [{package: sum, slug: a_1, label: 1, tags: [easy, 2027], weight: 0.5, attempts: 3}]",
    f"problems: [{{package: sum, {DUE}, late_penalty: 2.5% per 6h}}]",
    f"problems: [{{assignment: 1, {DUE}, problems: {{package: sum, late_penalty: 20%}}}}]",
]
WRONG = [
    "name: Cup",
    "slug: Cup",
    "title:",
    "kind: class",
    "start: 2027-03-14 9am",
    START + "duration: 5",
    START + "duration: 5h\nend: 2027-03-14 14:00",
    "duration: 5h",
    "window: 1 week",
    "scoring: icpc",
    "penalty: 20",
    START + "scoring: icpc\npenalty: 1441",
    "practice: never",
    "languages: []",
    "limits: {submissions: 10}",
    "limits: {source: 256}",
    "limits: {time: 1s}",
    "problems: []",
    "problems: [{label: A}]",
    "problems: [{package: sum, color: '#f00'}]",
    "problems: [{package: sum, weight: -1}]",
    "problems: [{package: sum, attempts: 0}]",
    f"problems: [{{package: sum, {DUE}, late_penalty: 10}}]",
    "problems: [{problems: [sum]}]",
    "problems: [{assignment: a, problems: []}]",
    "problems: [{assignment: a, label: A, problems: [sum]}]",
]


def whole_file(lines):
    return f"format: 1\n{lines}\n" + ("" if "problems:" in lines else "problems: [sum]\n")


def schema_errors(text):
    validator = jsonschema.Draft7Validator(SCHEMA)
    return [error.message for error in validator.iter_errors(yaml.safe_load(text))]


class ContestSchemaTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.write("sum/problem.yaml", "format: 1\n")
        for name in "statement.md", "testcases/1.in", "testcases/1.ans":
            self.write(f"sum/{name}", "1\n")

    def read(self, text):
        """Reads the file with the quickest command that takes one."""
        self.write("contest.yaml", text)
        return self.attempt(PROGRAM, "booklet", "contest.yaml", "--draft", "--out", "a.html")

    def known_in_place_of(self, lines):
        """Returns what the reader suggests in place of the word zzzzzzzzzz."""
        complaints = self.read(whole_file(lines)).stderr
        offer = re.search(r"use one of: (.*)", complaints)
        self.assertTrue(offer, complaints)
        return offer[1].split(", ")

    def test_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_accepts_the_examples_in_the_documents(self):
        for page in "contest-file.md", "teaching.md":
            example = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[0]
            self.assertEqual(schema_errors(example), [], page)

    def test_both_accept_other_ways_to_write_things(self):
        for text in map(whole_file, RIGHT):
            with self.subTest(text):
                self.assertEqual(schema_errors(text), [])
                result = self.read(text)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_both_reject_typical_mistakes(self):
        for text in ["format: 1", "problems: [sum]", *map(whole_file, WRONG)]:
            with self.subTest(text):
                self.assertNotEqual(schema_errors(text), [])
                self.assertEqual(self.read(text).returncode, 2)

    def test_has_exactly_the_keys_of_the_reader(self):
        places = {
            "%s": SCHEMA,
            "limits: {%s}": KEYS["limits"],
            "problems: [{package: sum, %s}]": PARTS["problem"],
            "problems: [{assignment: a, problems: [sum], %s}]": PARTS["assignment"],
        }
        for place, part in places.items():
            with self.subTest(place):
                self.assertIs(part["additionalProperties"], False)
                self.assertCountEqual(part["properties"],
                                      self.known_in_place_of(place % "zzzzzzzzzz: 1"))

    def test_has_exactly_the_choices_of_the_reader(self):
        for key in "kind", "access", "scoring", "feedback", "standings":
            with self.subTest(key):
                self.assertCountEqual(KEYS[key]["enum"],
                                      self.known_in_place_of(f"{key}: zzzzzzzzzz"))
