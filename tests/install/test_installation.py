"""These tests check what `cmake --install` and CPack deliver."""

import json
import re
import stat

from built import BUILD, ROOT, BuildTest

READER = """import sys
for path in sys.stdin.read().splitlines():
    try:
        open(path).close()
        print("read")
    except OSError:
        print("refused")
"""


class InstallationTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "my prefix"
        self.program = self.prefix / "bin/arbitro"
        self.data = self.prefix / "share/arbitro"
        # Naming the component keeps CMake from overwriting a real installation's
        # install_manifest.txt.
        self.output("cmake", "--install", BUILD, "--component", "Unspecified",
                    "--prefix", self.prefix, umask=0o022)

    def test_has_all_the_data_of_a_build_and_nothing_that_leads_back(self):
        self.assertCountEqual([path.name for path in self.data.iterdir()],
                              [path.name for path in (BUILD / "share/arbitro").iterdir()])
        self.assertCountEqual([path for path in self.prefix.rglob("*") if path.is_symlink()],
                              [self.data / "katex", self.data / "codemirror"])
        self.assertTrue((self.data / "katex/katex.min.js").is_file())
        self.assertEqual([path for path in self.prefix.rglob("*")
                          if not path.stat().st_mode & stat.S_IROTH], [])

    def test_grades_from_another_folder_even_when_moved(self):
        program = self.prefix.rename(self.folder / "moved") / "bin/arbitro"
        self.write("mine.cpp", (ROOT / "reference/board2tok/solution.cpp").read_text())
        report = self.output(program, "grade", "board2tok", "mine.cpp", "--subtask", "sample",
                             "--json")
        self.assertEqual(json.loads(report)["verdict"], "AC")
        self.output(program, "new", "guess", "--type", "interactive")
        self.output(program, "grade", "guess/", "guess/reference/solution.py")

    def test_a_submission_cannot_read_the_bundled_problems_in_a_folder_that_it_sees(self):
        self.folder.chmod(0o755)
        self.write(".config/arbitro/languages.yaml",
                   json.dumps({"tools": {"python3": {"expose": [str(self.prefix)]}}}))
        self.write("echo/problem.yaml", "format: 1\nlimits: {time: 10s}\n")
        self.write("echo/testcases/1.in", "".join(f"{self.data / name}\n" for name in [
            "languages.yaml", "reference/castle/solution.cpp", "testcases/castle/checksums.txt",
            "problems/castle/problem.yaml", "checkers/castle/checker.cpp",
            "generators/castle/validator.cpp"]))
        self.write("echo/testcases/1.ans", "read\n" + "refused\n" * 5)
        self.write("reader.py", READER)
        for path in (self.folder / "echo/testcases/1.in").read_text().splitlines():
            self.assertTrue((self.folder / path).is_file(), path)
        self.output(self.program, "grade", "echo/", "reader.py")


def documented_packages():
    """Returns the packages that the documents' tables name for a language or a feature."""
    found = set()
    for page, heading in [("languages.md", "Debian package"), ("unit-tests.md", "Debian package"),
                          ("statements.md", "install")]:
        text = (ROOT / "docs" / page).read_text()
        table = re.search(rf"^.*\| {heading} \|.*\n(\|.*\n)+", text, re.MULTILINE)[0]
        header, *rows = [row.split("|") for row in table.splitlines()]
        cells = [row[header.index(f" {heading} ")] for row in rows]
        found |= {name for cell in cells if not cell.startswith(" none")
                  for name in re.findall(r"`(.+?)`", cell)}
    return found


class PackageTest(BuildTest):
    def test_the_deb_has_every_part_and_names_what_it_needs(self):
        self.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("arbitro_*.deb")
        needs = self.output("dpkg-deb", "--field", package, "Depends")
        self.assertLess({"g++", "python3", "libjs-katex", "libcurl4", "libpq5", "libsqlite3-0",
                         "libcjose0"},
                        {need.split()[0] for need in needs.split(",")})
        self.assertIn("libjs-codemirror", self.output("dpkg-deb", "--field", package, "Recommends"))
        named = self.output("dpkg-deb", "--field", package, "Depends", "Recommends", "Suggests")
        # Every Debian system has bash, and g++ depends on gcc.
        self.assertEqual(documented_packages() - set(re.split(r"[,\s]+", named)), {"bash", "gcc"})
        listing = self.output("dpkg-deb", "--contents", package)
        self.assertLess(
            {"bin/arbitro", "bin/arbitro-site", "bin/arbitro-tools",
             "bin/arbitro-sandbox", "bin/arbitro-probe",
             "lib/arbitro/fork-server.so", "share/arbitro/python_hook/sitecustomize.py",
             "lib/systemd/system/arbitro-serve.service",
             "lib/systemd/system/arbitro-worker.service",
             "lib/sysusers.d/arbitro.conf", "share/arbitro/problem.schema.json",
             "share/arbitro/contest.schema.json", "share/arbitro/codemirror",
             "share/arbitro/katex", "share/doc/arbitro/docs/install.md", "share/man/man1/arbitro.1",
             "share/bash-completion/completions/arbitro", "share/zsh/vendor-completions/_arbitro",
             "share/fish/vendor_completions.d/arbitro.fish"},
            set(re.findall(r" root/root .* \./usr/(\S+)", listing)))
