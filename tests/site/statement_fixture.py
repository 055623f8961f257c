"""Small packages with statements, for the tests of statements and of booklets."""

import json
import re
from typing import Any

from harness import SiteTest

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>'


def pdf_of(pages: int) -> str:
    """Returns a PDF of that many pages, each with a black square."""
    drawing = "10 10 50 50 re f"
    kids = " ".join(f"{4 + page} 0 R" for page in range(pages))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
               f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream",
               *["<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R>>"] * pages]
    text, places = "%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        places += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    return (f"{text}xref\n0 {size}\n0000000000 65535 f \n{places}"
            f"trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF\n")


class StatementTest(SiteTest):
    def write_kattis(self, latex: str) -> None:
        """Writes the package "p", whose hidden test holds the word SECRET."""
        for name, text in {"problem.yaml": "license: cc0\n", ".timelimit": "2\n",
                           "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n",
                           "data/secret/1.in": "SECRET\n", "data/secret/1.ans": "SECRET\n",
                           "problem_statement/problem.en.tex": latex}.items():
            self.write(f"p/{name}", text)

    def shown(self, package: str = "p") -> Any:
        return json.loads(self.arbitro("show", package, "--json").stdout)

    def warnings(self, package: str = "p") -> str:
        return "\n".join(warning["message"] for warning in self.shown(package)["warnings"])

    def booklet(self, *arguments: str) -> str:
        """Returns the body of the booklet in HTML."""
        self.arbitro("booklet", *arguments, "--out", "b.html")
        return (self.folder / "b.html").read_text().split("<body>")[-1]

    def rendered(self, package: str = "p") -> str:
        found = re.search("<article[^>]*>(.*)</article>", self.booklet(package), re.S)
        assert found
        return found[1]
