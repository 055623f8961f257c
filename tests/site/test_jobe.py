"""These tests use `serve --jobe` as Moodle's CodeRunner does."""

import base64
import json

from client import eventually
from gate import Gate
from run_site import RunSite, run

BASE = "/jobe/index.php/restapi"
# Each program prints the number after the one in its input.
SUCCESSORS = {
    "c": '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n + 1); }',
    "cpp": '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n + 1); }',
    "python3": "print(int(input()) + 1)",
    "nodejs": "console.log(Number(require('fs').readFileSync(0, 'utf8')) + 1)",
    "php": '<?php echo fgets(STDIN) + 1, "\\n";',
    "pascal": "var n: integer; begin read(n); writeln(n + 1) end.",
    "octave": "disp(input('') + 1)",
    "java": "public class Next { public static void main(String[] words) {"
            " System.out.println(new java.util.Scanner(System.in).nextInt() + 1); } }",
}


class JobeTest(RunSite):
    def job(self, source, language="python3", headers=None, **fields):
        spec = {"language_id": language, "sourcecode": source, "input": "", "file_list": [],
                "sourcefilename": None if language == "java" else f"__tester__.{language}",
                "parameters": []} | fields
        return self.visitor().request("POST", f"{BASE}/runs", json.dumps({"run_spec": spec}),
                                      headers)

    def outcome(self, source, language="python3", **parameters):
        result = self.job(source, language, parameters=parameters).json
        return result["outcome"], result["stdout"]

    def put(self, name, content, headers=None):
        body = json.dumps({"file_contents": base64.b64encode(content).decode()})
        return self.visitor().request("PUT", f"{BASE}/files/{name}", body, headers)

    def has(self, name, headers=None):
        return self.visitor().request("HEAD", f"{BASE}/files/{name}", None, headers).status == 204

    def test_every_listed_language_runs(self):
        self.serve("--jobe")
        listed = dict(self.visitor().get(f"{BASE}/languages").json)
        self.assertRegex(listed["python3"], r"3\.\d+")
        for language in SUCCESSORS.keys() & listed.keys():
            with self.subTest(language):
                result = self.job(SUCCESSORS[language], language, input="41\n").json
                self.assertEqual(result | {"run_id": ""}, {
                    "run_id": "", "outcome": 15, "cmpinfo": "", "stdout": "42\n", "stderr": ""})

    def test_outcomes_and_parameters(self):
        self.serve("--jobe")
        self.assertIn("SyntaxError", self.job("1 +").json["cmpinfo"])
        self.assertIn('File "__tester__.python3", line 1', self.job("1 / 0").json["stderr"])
        self.assertEqual(self.outcome("import sys\nsys.stderr.write('x')"), (12, ""))
        self.assertEqual(self.outcome("raise SystemExit(3)", memorylimit=500000), (15, ""))
        self.assertEqual(self.outcome("while 1: pass", cputime="0.1"), (13, ""))
        self.assertEqual(self.outcome("x = b'1' * 10**8", memorylimit=30), (17, ""))
        self.assertEqual(self.outcome("print('x' * 9999)", streamsize=0.001), (15, "x" * 1024))
        self.assertEqual(self.outcome("open(1, 'wb').write(b'a\\xff')"), (15, "a\\xff"))
        self.assertEqual(self.outcome("import sys\nprint(__debug__, sys.argv[1:])",
                                      interpreterargs=["-O"], runargs=["a 'b c'", "{source}"]),
                         (15, "False ['a', 'b c', '{source}']\n"))
        root = ("#include <math.h>\n#include <stdio.h>\n"
                'int main(int n, char** words) { int unused; printf("%g", sqrt(n * N)); }')
        self.assertEqual(self.outcome(root, "c", compileargs=["-DN=9"], linkargs=["-lm"]),
                         (15, "3"))
        self.assertEqual(self.outcome("#define N 9\n" + root, "c", linkargs=["-lm"]), (11, ""))
        self.assertEqual(self.outcome("#include <stdlib.h>\nint main() {"
                                      " if (!malloc(1 << 26)) abort(); }", "c", memorylimit=32),
                         (12, ""))

    def test_bad_requests_are_refused_by_name(self):
        self.serve("--jobe")
        for fields, words in (({"language": "cobol"}, "Language 'cobol' is not known"),
                              ({"sourcecode": None}, "required attribute 'sourcecode'"),
                              ({"sourcefilename": "../a"}, "sourcefilename"),
                              ({"input": "x" * (2**23 + 1)}, "input is larger"),
                              ({"file_list": [["abcdefgh", "a/b"]]}, "Invalid file specifier"),
                              ({"file_list": [["a", "b"]]}, "file id 'a'"),
                              ({"parameters": {"cputime": 121}}, "cputime exceeds"),
                              ({"parameters": {"cputime": "soon"}}, "cputime must be a number"),
                              ({"parameters": {"runargs": ["'"]}}, "quote that is not closed")):
            with self.subTest(words):
                answer = self.job("pass", **fields)
                self.assertEqual(answer.status, 400)
                self.assertIn(words, answer.json)
        bad = self.visitor().request("PUT", f"{BASE}/files/abcdefgh", '{"file_contents": "!"}')
        self.assert_refused(bad, 400, "base-64")
        for options in (["--jobe", "--jobe-from=10.0.0.0/33"], ["--jobe-from=10.0.0.1"]):
            self.assertIn("--jobe", self.arbitro("serve", *options, status=2).stderr)

    def test_stored_files_belong_to_their_caller_and_are_bounded(self):
        self.serve("--jobe")
        key = {"X-API-KEY": self.script_of("moodle").token}
        reader = {"source": "print(open('data', 'rb').read())", "file_list": [["abcdefgh", "data"]]}
        self.assertEqual(self.job(**reader).status, 404)
        self.assertEqual(self.put("abcdefgh", b"\0\xff").status, 204)
        self.assertFalse(self.has("abcdefgh", key))
        self.put("abcdefgh", b"another", key)
        self.assertEqual(self.job(**reader).json["stdout"], "b'\\x00\\xff'\n")
        posted = self.visitor().request("POST", f"{BASE}/files", '{"file_contents": ""}').json
        self.assertTrue(self.has(posted))
        self.assert_refused(self.put("toolarge", bytes(2**23 + 1)), 400, "limit of 8 MiB")

        # Files that claim to be large stand in for hundreds of megabytes.
        self.query("UPDATE run_files SET size = 128 * 1024 * 1024 WHERE size > 0")
        self.put("onemore1", b"1")
        self.assertEqual([self.has("abcdefgh"), self.has("abcdefgh", key), self.has("onemore1")],
                         [False, True, True])

    def test_who_needs_a_key(self):
        def statuses(*all_headers):
            return [self.visitor().get(f"{BASE}/languages", headers).status
                    for headers in all_headers]

        self.serve("--jobe", "--workers=0")
        key, wrong = {"X-API-KEY": self.script_of("moodle").token}, {"X-API-KEY": "wrong"}
        page, local = {"Origin": "http://a.example"}, {"X-Forwarded-For": "127.0.0.1"}
        self.assertEqual(statuses({}, wrong, page, local, page | key), [200, 200, 403, 403, 200])
        self.assertEqual(self.job("pass", headers=page).status, 403)
        self.serve("--jobe", "--workers=0", "--jobe-from=10.0.0.0/8")
        self.assertEqual(statuses({}, wrong, key), [403, 403, 200])
        self.serve("--jobe", "--workers=0", "--behind-proxy",
                   "--jobe-from=10.0.0.0/9,127.0.0.1,fd00::/8")
        chains = ("10.127.0.1", "fd12::1", "10.128.0.1", "10.0.0.1, 192.0.2.1", "unknown")
        self.assertEqual(statuses({}, *({"X-Forwarded-For": chain} for chain in chains)),
                         [403, 200, 200, 403, 403, 403])

    def test_a_caller_has_a_sites_limits_and_leaves_room_for_users(self):
        self.serve("--jobe", "--workers=1", "--run-queue=4", "--run-limit=1")
        gate = Gate()
        waiting = [self.later(self.job, gate.code, parameters={"cputime": 100})]
        eventually(gate.waiting)
        waiting += [self.later(self.job, "pass") for _ in range(2)]
        self.await_runs(3)
        self.assertEqual(self.outcome("pass"), (21, ""))
        users = self.later(run, self.script_of("ada"), "pass")
        self.await_runs(4)
        gate.open_until(users.done)
        self.assertEqual([future.result().json["outcome"] for future in waiting], [15] * 3)
