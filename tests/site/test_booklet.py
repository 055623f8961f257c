"""These tests make booklets, and print one with the real browser."""

import subprocess

from harness import HIDDEN_INPUT
from statement_fixture import StatementTest, pdf_of


class BookletTest(StatementTest):
    def poppler(self, *command: str) -> str:
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True,
                              text=True).stdout

    def test_a_contest_is_printed_with_a_cover_and_each_problem_on_a_new_page(self) -> None:
        self.write_kattis(r"\problemname{Adding Up} Print $a \le b$.")
        self.write("q/problem.yaml", "format: 1\ntitle: Shipped\n")
        self.write("q/testcases/1.in", "1\n")
        self.write("q/testcases/1.ans", "1\n")
        self.write("q/statement.pdf", pdf_of(2))
        self.configure(title='The "Cup" </style>', problems=["double", "p", "q"])
        self.arbitro("booklet", "contest.yaml", "--out", "b.pdf", "--paper", "letter")
        self.assertIn("612 x 792", self.poppler("pdfinfo", "b.pdf"))
        cover, first, second, *shipped = self.poppler("pdftotext", "-layout", "b.pdf",
                                                      "-").split("\f")[:-1]
        self.assertRegex(cover, r"(?s)Cup.*A +Twice as Much.*5 ?s +256 MiB +100.*B +Adding Up")
        self.assertRegex(first, r"(?s)small: +40 +large: +60.*Given a.*21 +42")
        self.assertRegex(second, r"(?s)a ?≤ ?b.*1 2 +3.*The \"Cup\" </style>")
        self.assertEqual(["Shipped" in page for page in shipped], [True, True])

    def test_the_html_holds_its_pictures_and_nothing_hidden(self) -> None:
        body = self.booklet("double")
        self.assertIn('<img src="data:image/svg+xml;base64,', body)
        self.assertNotIn(HIDDEN_INPUT, body)

    def test_the_language_is_that_of_the_statement_the_title_and_the_headings(self) -> None:
        body = self.booklet("double", "--language", "it")
        for part in ["Il doppio", "Data una", "Limite di tempo"]:
            self.assertIn(part, body)
        done = self.arbitro("booklet", "double", "--language", "de", "--out", "b.html")
        self.assertIn("no statement in the language 'de'", done.stderr)

    def test_a_sample_that_the_statement_prints_is_not_repeated(self) -> None:
        self.assertIn('class="sample"', self.booklet("double"))
        self.write("double/statement.md", "Input:\n\n```\n21\n```\n")
        self.assertNotIn('class="sample"', self.booklet("double"))

    def test_a_long_sample_is_cut_and_says_so(self) -> None:
        self.write("double/testcases/sample.in", "".join(f"line{n}\n" for n in range(99)))
        self.assertRegex(self.booklet("double"), r"(?s)line49\n</pre>.*Only the start")

    def test_latex_with_a_gap_gives_way_to_a_shipped_pdf(self) -> None:
        self.write_kattis("Add them.")
        self.write("p/problem_statement/problem.en.pdf", pdf_of(1))
        self.assertIn("Add them.", self.booklet("p"))
        self.write_kattis(r"Add them. \includegraphics{gone}")
        self.assertIn('<img class="page"', self.booklet("p"))

    def test_a_refusal_names_its_cause_and_leaves_the_file_alone(self) -> None:
        self.write("b.html", "old")
        self.write_kattis("% Nothing yet.")
        self.write("double/statement.de.pdf", pdf_of(1))
        for arguments, cause in [
                (["double", "p", "--out", "b.html"], "it has no text"),
                (["double", "contest.yaml", "--out", "b.html"], "not both"),
                (["double", "--out", "b.docx"], ".pdf or an .html"),
                (["double", "--out", "double/statement.de.pdf"], "it is a statement")]:
            self.assertIn(cause, self.arbitro("booklet", *arguments, status=2).stderr)
        self.assertEqual((self.folder / "b.html").read_text(), "old")
        self.environment["PATH"] = str(self.folder)
        done = self.arbitro("booklet", "double", "--out", "b.pdf", status=3)
        self.assertIn("install chromium", done.stderr)
