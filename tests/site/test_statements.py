"""These tests render statements in LaTeX, with the real pandoc in the real sandbox."""

import json
import re
import shutil

from statement_fixture import SVG, StatementTest, pdf_of

ADDING = r"""\problemname{Adding Up}
% SECRET: the trick is to add
Add $a % SECRET
$ and $b$, 100\% of the time.\iffalse SECRET \ifx\a\b SECRET \fi SECRET \fi
\begin{comment} SECRET { \end{comment}
\begin{solution} SECRET \includegraphics{solution} \end{solution}
\todo{SECRET} \unless\iftrue SECRET \fi
\newenvironment{editorial}{}{} \begin{editorial} SECRET \end{editorial}
\newenvironment{aside}{\comment}{\endcomment} \begin{aside} SECRET \end{aside}
\includegraphics[width=0.5\textwidth]{fig}
"""


class LatexTest(StatementTest):
    def statement_on_site(self) -> str:
        page = self.browser_of("ada").get("/problems/p").source
        return str(page[page.index("<h1>"):page.index("</article>")])

    def test_a_site_shows_the_page_and_none_of_the_setters_notes(self) -> None:
        self.write_kattis(ADDING)
        self.write("p/problem_statement/fig.svg", SVG)
        self.write("p/problem_statement/solution.svg", "SECRET")
        self.configure(problems=["p"])
        self.serve()
        page = self.statement_on_site()
        self.assertIn("Adding Up", page)
        self.assertIn("<x-equation>b</x-equation>, 100% of the time.", page)
        self.assertNotIn("SECRET", page)
        ada = self.script_of("ada")
        [picture] = re.findall('<img src="([^"]*)" alt="fig" width="320">', page)
        self.assertEqual(self.browser_of("ada").get(picture).source, SVG)
        [statement] = json.loads(ada.get("/api/v1/problems/p").source)["statements"]
        self.assertNotIn("SECRET", ada.get(statement["path"]).source)
        self.assertEqual(self.warnings(), "")

    def test_without_pandoc_the_source_is_withheld_until_it_is_installed(self) -> None:
        self.write_kattis(ADDING)
        self.configure(problems=["p"])
        path = self.environment["PATH"]
        (self.folder / "bin").mkdir()
        (self.folder / "bin/python3").symlink_to(str(shutil.which("python3")))
        self.environment["PATH"] = str(self.folder / "bin")
        self.assertIn("install pandoc", self.arbitro("show", "p").stderr)
        self.serve()
        note = self.browser_of("ada").get("/problems/p/files/statement.en.tex").source
        self.assertIn("installs pandoc", note)
        self.environment["PATH"] = path
        self.serve()
        self.assertIn("<x-equation>b</x-equation>", self.statement_on_site())

    def test_a_shipped_pdf_comes_before_latex(self) -> None:
        self.write_kattis(ADDING)
        self.write("p/problem_statement/problem.en.pdf", pdf_of(1))
        self.configure(problems=["p"])
        self.serve()
        self.assertIn("statement.en.pdf", self.statement_on_site())

    def test_only_the_statements_own_files_and_samples_are_included(self) -> None:
        self.write("outside.tex", "SECRET")
        self.write_kattis(r"""\input{part} \verbatiminput{../data/sample/1.in}
            \newcommand{\get}[1]{\input{#1}} \get{../data/secret/1.in} \input{link}
            \include{solution_en}
            \lstinputlisting{../submissions/accepted/a.py} \input{../../outside}
            \includegraphics{../data/secret/1.png}""" + rf"\input{{{self.folder}/outside}}")
        self.write("p/problem_statement/part.tex", "The part. % SECRET")
        self.write("p/problem_statement/solution_en.tex", "SECRET")
        self.write("p/submissions/accepted/a.py", "SECRET")
        self.write("p/data/secret/1.png", "SECRET")
        (self.folder / "p/problem_statement/link.tex").symlink_to("../data/secret/1.ans")
        html = self.rendered()
        self.assertIn("The part.", html)
        self.assertIn("<pre>1 2</pre>", html)
        self.assertNotRegex(html, "SECRET|<img")
        self.assertEqual(self.warnings().count("is not shown"), 7)

    def test_a_cms_statement_with_its_macros_samples_and_pictures(self) -> None:
        for name, text in {
            "task.yaml": "name: c\ntime_limit: 1\nmemory_limit: 64\n",
            "input/input0.txt": "1\n", "output/output0.txt": "2\n",
            "testo/in.txt": "5 % <\n", "testo/out.txt": "6\n", "testo/fig.pdf": pdf_of(1),
            "testo/testo.tex": r"""\usepackage{xcolor} \createsection{\Grader}{Il grader}
                \newcommand{\most}[1][N]{#1 \le 9} \newenvironment{hint}{\textbf{Nota:}}{}
                Perch\'e $\most$ e $\most[M]$?\footnote{Cos\`i.} \begin{hint}piano\end{hint}
                \Grader \begin{tabularx}{\textwidth}{|c|X|} \hline C & \verb|a % b;| \\ \hline
                \end{tabularx}
                \Examples \begin{example}\exmpfile{in.txt}{out.txt}%
                \exmp{1
                2}{3}\end{example} \includegraphics{fig.pdf}"""}.items():
            self.write(f"c/{name}", text)
        html = self.rendered("c")
        for part in [r"Perché <x-equation>N \le 9</x-equation>", r"M \le 9", "<sup>1</sup> Così.",
                     "<strong>Nota:</strong> piano", "<h2>Il grader</h2>", "<h2>Esempi</h2>",
                     "<code>a % b;</code></td>", "<th>input.txt</th>", "<pre>5 % &lt;</pre>",
                     "<pre>1\n", '<img src="data:image/svg+xml;base64,']:
            self.assertIn(part, html)
        self.assertEqual(self.warnings("c"), "")

    def test_polygons_environment_gives_the_title_and_the_sections(self) -> None:
        self.write_kattis(r"""\begin{problem}{Big \& Small}{stdin}{stdout}{1 second}{64 megabytes}
            Print \t{YES}. \InputFile One number. \end{problem}""")
        body = self.booklet("p")
        self.assertIn("<bdi>Big &amp; Small</bdi>", body)
        self.assertIn("<p>Print <code>YES</code>.</p>\n<h2>Input</h2>", body)

    def test_shorthands_for_environments_and_code_as_typed(self) -> None:
        self.write_kattis(r"""\def\bi{\begin{itemize}} \def\ei{\end{itemize}}
            \bi \item \texttt{--x 'a'} \ei After -- that.""")
        self.assertRegex(self.rendered(), r"(?s)<code>--x 'a'</code>.*</ul>\s*<p>After – that")

    def test_show_names_what_is_left_out(self) -> None:
        self.write_kattis(r"""\odd{kept} \begin{tikzpicture}\draw;\end{tikzpicture}
            \includegraphics{gone} \ifnum1=1 SECRET \fi""")
        for part in [r"\odd", "tikzpicture", "picture gone", r"\ifnum"]:
            self.assertIn(part, self.warnings())
        self.assertIn("kept", self.rendered())
        self.assertNotIn("SECRET", self.rendered())

    def test_show_warns_when_nothing_is_readable(self) -> None:
        for latex, cause in [("% A note.", "no text"), (r"\textbf{a", "not closed"),
                             (r"\def\a{x\a}\a", "without end"),
                             (r"\input{problem.en}", "without end")]:
            self.write_kattis(latex)
            self.assertRegex(self.warnings(), f"cannot be shown.*{cause}")
        shutil.rmtree(self.folder / "p/problem_statement")
        self.assertIn("there is no statement", self.arbitro("show", "p").stderr)
