"""These tests check that the JSON Schema of problem.yaml agrees with the program's own reader."""

import json
import re

import jsonschema
import yaml

from built import PROGRAM, ROOT, BuildTest

SCHEMA = json.loads((ROOT / "packaging/problem.schema.json").read_text())
KEYS = SCHEMA["properties"]
PARTS = SCHEMA["definitions"]

# Each entry is a manifest without its line `format: 1`.
RIGHT = [
    "",
    "title: 2048",
    "limits: {time: 1.5, memory: 256, output: 1 GiB}",
    "limits: {time: 500 MS, memory: 64mb, output: 512k}",
    "limits:",
    "threads: 'yes'",
    "time_multipliers: {python: 2.5}",
    "compiler_flags: {c: -ansi -Werror, cpp: [-Wall]}",
    "io: {input: INPUT.TXT, output: stdout, or_stdio: true}",
    "checker: {floats: 1e-6}",
    "checker: lines",
    "languages: python",
    "type: interactive\ninteractor: a.py\npasses: 1000\nprotocol: kattis",
    "type: communication\nmanager: a.py\nprocesses: 32\nprocess_io: fifos\nprotocol: cms",
    "type: multi-pass\nchecker: a.py",
    "type: unit-tests\nsubmission: a.py\nsubtasks: [{tests: [{cases: test_a.py}]}]",
    "subtasks: [{name: 1, points: 12.5, tests: {file: 1.in}}, {includes: 1, requires: [1]}]",
    "subtasks: {tests: [{generate: [a.py, '{seed}', 7], count: 2}]}",
    "solutions: {a.py: {verdict: AC, score: 100, subtasks: {all: AC}, language: python}}",
    "solutions: {a.py: WA or TLE}",
    "solutions: {a.py: {verdict: [WA, TLE], subtasks: {all: AC or PA or WA}}}",
    "subtasks: {tests: [{generate: 'a.py {n} {m}', for: {n: [1, x], m: -1..3}}]}",
    "subtasks: [{name: a, tests: {file: 1.in}}, {includes: a, omits: a, ignore_bounds: [n]}]",
    "validator: a.py\ninvalid_inputs: [{text: '', subtask: all, message: x}, {generate: a.py}]",
    "valid_outputs: [{test: 1, text: 2, score: 0.5}]\ninvalid_outputs: {input: x, file: 1.ans}",
]
WRONG = [
    "solutions: {a.py: WA or JE}",
    "solutions: {a.py: []}",
    "subtasks: {tests: [{file: 1.in, for: {n: [1]}}]}",
    "subtasks: {tests: [{generate: 'a.py {n}', for: {n: 5}}]}",
    "invalid_inputs: [{text: x}]",
    "validator: a.py\ninvalid_inputs: [{text: x, count: 2}]",
    "valid_outputs: [{text: x}]",
    "valid_outputs: [{test: 1, text: x, score: 2}]",
    "invalid_outputs: [{test: 1, text: x, score: 1}]",
    "time_limit: 1s",
    "title:",
    "type: output_only",
    "limits: 1s",
    "limits: {time: fast}",
    "limits: {time: 0}",
    "limits: {time: 2 hours}",
    "limits: {memory: 256 megs}",
    "limits: {memory: 268435456}",
    "limits: {stack: 8MiB}",
    "threads: 4",
    "time_multipliers: {python: 0}",
    "io: {input: ../in.txt}",
    "checker: floats",
    "checker: diff",
    "checker: {floats: tiny}",
    "validator: ../generators/a.py",
    "type: interactive",
    "interactor: a.py",
    "type: interactive\ninteractor: a.py\nio: {input: in.txt}",
    "type: interactive\ninteractor: a.py\nprotocol: cms",
    "type: communication",
    "type: communication\nmanager: a.py\nprocesses: 33",
    "type: multi-pass\nchecker: exact",
    "type: multi-pass\nchecker: a.py\npasses: 1",
    "type: unit-tests",
    "type: unit-tests\nsubmission: a.rs",
    "type: unit-tests\nsubmission: ../a.py",
    "type: unit-tests\nsubmission: a.py\nchecker: exact",
    "submission: a.py",
    "passes: 2",
    "processes: 2",
    "subtasks: []",
    "subtasks: [{name: empty}]",
    "subtasks: [{name: a/b, tests: [{file: 1.in}]}]",
    "subtasks: [{points: -1, tests: [{file: 1.in}]}]",
    "subtasks: [{score: 10, tests: [{file: 1.in}]}]",
    "subtasks: [{tests: [1.in]}]",
    "subtasks: [{tests: [{file: 1.in, count: 2}]}]",
    "subtasks: [{tests: [{file: 1.in, generate: a.py}]}]",
    "subtasks: [{tests: [{generate: 'a.py {seed}', count: 0}]}]",
    "solutions: [a.py]",
    "solutions: {a.py: OK}",
    "solutions: {a.py: JE}",
    "solutions: {a.py: {points: 100}}",
]


def schema_errors(manifest):
    validator = jsonschema.Draft7Validator(SCHEMA)
    return [error.message for error in validator.iter_errors(yaml.safe_load(manifest))]


class SchemaTest(BuildTest):
    def setUp(self):
        super().setUp()
        for name in ("testcases/1.in", "testcases/1.ans", "generators/a.py", "checkers/a.py",
                     "reference/a.py"):
            self.write(f"problem/{name}")
        self.write("problem/testcases/test_a.py", "def test_a(): pass\n")

    def read(self, manifest):
        self.write("problem/problem.yaml", manifest)
        return self.attempt(PROGRAM, "show", "problem/")

    def known_in_place_of(self, lines):
        """Returns what the reader suggests in place of the word zzzzzzzzzz."""
        complaints = self.read(f"format: 1\n{lines}\n").stderr
        offer = re.search(r"use one of: (.*)", complaints)
        self.assertTrue(offer, complaints)
        return offer[1].split(", ")

    def test_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_accepts_the_bundled_problems_and_the_examples(self):
        for folder in "problems", "examples":
            manifests = list((ROOT / folder).glob("*/problem.yaml"))
            self.assertTrue(manifests)
            for manifest in manifests:
                with self.subTest(manifest):
                    self.assertEqual(schema_errors(manifest.read_text()), [])

    def test_both_accept_other_ways_to_write_things(self):
        for lines in RIGHT:
            with self.subTest(lines):
                manifest = f"format: 1\n{lines}\n"
                self.assertEqual(schema_errors(manifest), [])
                result = self.read(manifest)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_both_reject_typical_mistakes(self):
        for manifest in ["title: x", "format: 2"] + [f"format: 1\n{lines}\n" for lines in WRONG]:
            with self.subTest(manifest):
                self.assertNotEqual(schema_errors(manifest), [])
                self.assertEqual(self.read(manifest).returncode, 2)

    def test_has_exactly_the_keys_of_the_reader(self):
        places = {
            "%s": SCHEMA,
            "limits: {%s}": KEYS["limits"],
            "io: {%s}": KEYS["io"],
            "checker: {%s}": KEYS["checker"]["anyOf"][2],
            "subtasks: [{%s}]": PARTS["subtask"],
            "subtasks: [{tests: [{%s}]}]": PARTS["test"],
            "solutions: {a.py: {%s}}": PARTS["expectation"],
            "validator: a.py\ninvalid_inputs: [{%s}]": PARTS["invalid_input"],
            "valid_outputs: [{%s}]": PARTS["valid_output"],
            "invalid_outputs: [{%s}]": PARTS["invalid_output"],
        }
        for place, part in places.items():
            with self.subTest(place):
                self.assertIs(part["additionalProperties"], False)
                self.assertCountEqual(part["properties"],
                                      self.known_in_place_of(place % "zzzzzzzzzz: 1"))

    def test_has_exactly_the_choices_of_the_reader(self):
        places = {
            "type: %s": KEYS["type"],
            "ranking: %s": KEYS["ranking"],
            "protocol: %s": KEYS["protocol"],
            "checker: %s": KEYS["checker"]["anyOf"][0],
            "type: communication\nprocess_io: %s": KEYS["process_io"],
            "subtasks: [{scoring: %s}]": PARTS["subtask"]["properties"]["scoring"],
            "solutions: {a.py: %s}": PARTS["verdict"],
        }
        for place, part in places.items():
            with self.subTest(place):
                self.assertCountEqual(part["enum"], self.known_in_place_of(place % "zzzzzzzzzz"))
