"""These tests build programs from the header libraries with each compiler."""

import hashlib
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FLAGS = [f"-I{ROOT}/generators/lib", f"-I{ROOT}/checkers/lib", "-Wall", "-Wextra", "-Werror"]
# They differ in the order in which arguments are evaluated, in std::sort and in the sign of char.
GCC = ["g++", "-std=c++17", "-funsigned-char"]
CLANG = ["clang++", "-std=c++20", "-stdlib=libc++"]

# If one of these changes, so do the generated tests of every problem that uses the function.
DIGESTS = {
    "uniform": "f5bf02ec6e17",
    "shallow": "0d0299617f8b",
    "path": "e7ef41f4becb",
    "star": "d4469a35432a",
    "caterpillar:4": "d47ebbbbe1b9",
    "broom:4": "02d4ad806518",
    "kary:3": "29351266e09d",
    "spider:3": "dc863cedef7e",
    "depth:4": "e1723b3f6d7a",
    "children:2": "1b970567ce55",
    "any": "f6f68877f9c2",
    "graphs": "488b84a20087",
    "changes": "bbe35d9c43c0",
    "lists": "a907c52543dc",
    "strings": "cc5f774de2ed",
    "points": "25af5d9fdd6c",
    "polygons": "73f340abbe97",
}


class LibrariesTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def build(self, compiler: list[str], source: Path, *flags: str) -> Path:
        program = self.folder / "program"
        subprocess.run([*compiler, *FLAGS, *flags, source, "-o", program], check=True)
        return program

    def test_every_compiler_gives_the_pinned_bytes(self) -> None:
        for compiler in GCC, CLANG:
            program = self.build(compiler, ROOT / "tests/programs/library_samples.cpp")
            samples = subprocess.check_output([program], text=True).split("== ")[1:]
            digests = {sample.split()[0]: hashlib.sha256(sample.encode()).hexdigest()[:12]
                       for sample in samples}
            self.assertEqual(digests, DIGESTS, compiler)

    def test_the_programs_in_the_manual_compile_as_cpp17(self) -> None:
        blocks = re.findall(r"```cpp\n(.*?)```", (ROOT / "docs/libraries.md").read_text(), re.S)
        programs = [block for block in blocks if "int main" in block and "testlib.h" not in block]
        self.assertGreater(len(programs), 4)
        source = self.folder / "programs.cpp"
        source.write_text("".join(program.replace("int main", f"int main{number}")
                                  for number, program in enumerate(programs)))
        self.build(CLANG, source, "-std=c++17", "-fsyntax-only")

    def test_a_validator_takes_the_file_and_the_subtask_from_cms(self) -> None:
        source = self.folder / "validator.cpp"
        source.write_text("""#define ARBITRO_PROTOCOL_CMS
            #include "run_validator.hpp"
            int main(int argc, char** argv) {
              return arbitro::run_validator(argc, argv, {"subtask"}, [](auto& given, auto& input) {
                input.read_integer("n", 1, given.integer("subtask", 1, 9, 9));
              });
            }""")
        program = self.build(GCC, source)
        (self.folder / "input").write_text("2")
        for arguments, status in ("input", 0), ("input 2", 0), ("input 1", 1), ("absent 2", 2):
            done = subprocess.run([program, *arguments.split()], cwd=self.folder,
                                  stdin=subprocess.DEVNULL, capture_output=True)
            self.assertEqual(done.returncode, status, done)
