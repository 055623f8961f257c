"""These tests check the man page, and try the completions in the real shells."""

import re

from built import BUILD, PROGRAM, ROOT, BuildTest

MANUAL = BUILD / "packaging/manual"

# Each script prints the completions of a command line, one to a line. Bash's compopt works only at
# a real prompt.
BASH = """source "$1/arbitro.bash"
compopt() { [[ $* != *default* ]] || files=1; }
read -ra COMP_WORDS <<<"$2."
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
word=${COMP_WORDS[-1]%.}
_arbitro arbitro "$word"
[[ $files && -z $COMPREPLY ]] && COMPREPLY=("$word"*)
printf '%s\\n' "${COMPREPLY[@]}"
"""
FISH = "source $argv[1]/arbitro.fish; complete -C $argv[2] | cut -f 1"
# Zsh completes only on a terminal, so this script uses one and makes Tab insert every completion.
ZSH = """zmodload zsh/zpty
export MANUAL=$1
zpty shell zsh -f -i
zpty -w shell 'fpath=($MANUAL $fpath); autoload compinit; compinit -u -D
every() { _main_complete; compstate[insert]=all }; zle -C every complete-word every
tab() { zle every; print -r -- $BUFFER >.line; print DO""NE }
zle -N tab; bindkey "^I" tab; print REA""DY'
zpty -r shell seen '*READY*'
zpty -w -n shell "$2"$'\\t'
zpty -r shell seen '*DONE*'
zpty -d shell
line=$(<.line)
[[ $line == "$2" ]] || print -rl -- ${=${line#${2% *}}//=/}
"""


class ManualTest(BuildTest):
    def long_options(self, command):
        text = self.output(PROGRAM, command, "--help").partition("\nExample:")[0]
        return set(re.findall(r"^ +(?:-\w, *)?(--[\w-]+)", text, re.MULTILINE))

    def offers(self, shell, line):
        command = {"bash": ["bash", "-c", BASH, "bash"], "zsh": ["zsh", "-fc", ZSH, "zsh"],
                   "fish": ["fish", "--no-config", "-c", FISH]}[shell]
        return set(self.output(*command, MANUAL, line, timeout=120).split())

    def assert_offers(self, line, expected):
        for shell in "bash", "zsh", "fish":
            with self.subTest(shell=shell, line=line):
                self.assertEqual(self.offers(shell, line), set(expected))

    def test_the_man_page_has_every_command_with_its_options_and_an_example(self):
        page = re.sub(r"\\f.|\\&|\\(?=-)", "", (MANUAL / "arbitro.1").read_text())
        common, *sections = page.split("\n.SS ")
        self.assertEqual([section.split()[0] for section in sections], self.command_names())
        for section in sections:
            name = section.split()[0]
            terms = re.findall(r"^\.TP\n(?:-\w, )?(--[\w-]+)", common + section, re.MULTILINE)
            self.assertEqual(set(terms) - {"--version"}, self.long_options(name))
            self.assertIn(f".nf\narbitro {name}", section)

    def test_the_man_page_has_every_variable_that_the_commands_read(self):
        read = {name for source in (ROOT / "judge/cli").rglob("*.cpp")
                for name in re.findall(r'"(ARBITRO_\w+)"', source.read_text())}
        section = (MANUAL / "arbitro.1").read_text().partition(".SH ENVIRONMENT")[2]
        self.assertEqual(set(re.findall(r"ARBITRO_\w+", section)), read)

    def test_the_page_of_commands_has_every_command_and_option(self):
        page = (ROOT / "docs/commands.md").read_text()
        named = set(re.findall(r"--[\w-]+", page))
        for command in self.command_names():
            with self.subTest(command):
                self.assertRegex(page, rf"(?m)^\| (`[^`]*`, )?`{command}[ `]")
                self.assertEqual(self.long_options(command) - named, set())

    def test_every_command_is_offered(self):
        self.assert_offers("arbitro ", self.command_names())

    def test_a_command_offers_its_own_options(self):
        for command in "grade", "serve":
            self.assert_offers(f"arbitro {command} --", self.long_options(command))

    def test_listed_values_are_offered(self):
        self.assert_offers("arbitro -j 2 cache ", ["show", "prune", "clear"])
        self.assert_offers("arbitro gradebook --attempts ", ["best", "last", "best-per-subtask"])
        self.assert_offers("arbitro doctor --isolation ", ["namespaces", "landlock", "none"])
        self.assert_offers("arbitro booklet --paper ", ["a4", "letter"])

    def test_problems_and_files_are_offered_where_they_fit(self):
        self.write("cat.cpp")
        self.assert_offers("arbitro grade --time-limit 2s ca", ["castle", "cat.cpp"])
        self.assert_offers("arbitro grade castle ca", ["cat.cpp"])
        self.assert_offers("arbitro grade castle --html ca", ["cat.cpp"])
        self.assert_offers("arbitro export castle --out ca", ["cat.cpp"])
        self.assert_offers("arbitro grade castle --time-limit ca", [])
