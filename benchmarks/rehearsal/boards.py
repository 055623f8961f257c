"""Reads the standings in each of the forms in which the site gives them."""

import csv
import io
import itertools
import re
from dataclasses import replace
from html.parser import HTMLParser

from .client import CONTEST_API, OWN_API, PAGES, Client
from .feed import milliseconds_of
from .plan import Team
from .problems import LABELS, SLUGS
from .scoring import Cell, Row


class StandingsPage(HTMLParser):
    """Collects each row as its cells, and each cell as its texts by the element that holds them."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.rows: list[list[dict[str, str]]] = []
        self.links: list[str] = []
        self.is_in_body = False
        self.element = ""
        self.feed(source)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if name == "href" and value]
        self.is_in_body |= tag == "tbody"
        if self.is_in_body and tag == "tr":
            self.rows.append([])
        elif self.is_in_body and tag in ("td", "th"):
            self.rows[-1].append({"large": "", "small": ""})
            self.element = "large"
        elif self.element and tag == "small":
            self.element = "small"

    def handle_endtag(self, tag: str) -> None:
        self.is_in_body &= tag != "tbody"
        if tag in ("td", "th"):
            self.element = ""

    def handle_data(self, data: str) -> None:
        if self.element:
            self.rows[-1][-1][self.element] += data


def number_in(text: str, unit: str = "") -> int | None:
    found = re.search(rf"(\d+)\s*{unit}", text)
    return int(found[1]) if found else None


def from_pages(client: Client, teams: list[Team]) -> list[Row]:
    ids = {team.name: team.id for team in teams}
    rows = []
    for number in itertools.count(1):
        page = StandingsPage(client.get(f"{PAGES}/standings?page={number}").text)
        for rank, name, total, *columns in page.rows:
            cells = tuple(Cell(number_in(cell["large"]), number_in(cell["small"], "tr") or 0,
                               number_in(cell["small"], "pending") or 0) for cell in columns)
            rows.append(Row(ids.get(name["large"].strip(), name["large"]), number_in(rank["large"]),
                            int(total["large"]), number_in(total["small"]) or 0, cells))
        if not any(link.endswith(f"page={number + 1}") for link in page.links):
            break
    return rows


def from_csv(client: Client) -> list[Row]:
    """The file has one number of pending attempts for a row, which is put in the first cell."""
    rows = []
    for line in csv.DictReader(io.StringIO(client.get(f"{PAGES}/standings.csv").text)):
        cells = tuple(Cell(number_in(line[f"{label} minute"]), int(line[f"{label} attempts"]),
                           int(line["pending"]) if label == LABELS[0] else 0) for label in LABELS)
        rows.append(Row(line["username"], number_in(line["rank"]), int(line["solved"]),
                        int(line["penalty"]), cells))
    return rows


def as_in_csv(row: Row) -> Row:
    pending = sum(cell.pending for cell in row.cells)
    return replace(row, cells=tuple(replace(cell, pending=0 if index else pending)
                                    for index, cell in enumerate(row.cells)))


def from_json(client: Client) -> list[Row]:
    return [Row(row["user"], None if row["team"]["unofficial"] else row["rank"], row["total"],
                row["penalty"], tuple(Cell(cell.get("minute"), cell["attempts"], cell["pending"])
                                      for cell in row["problems"]))
            for row in client.get(f"{OWN_API}/standings").json()["rows"]]


def from_scoreboard(client: Client) -> list[Row]:
    rows = []
    for row in client.get(f"{CONTEST_API}/scoreboard").json()["rows"]:
        cells = {one["problem_id"]: Cell(
            milliseconds_of(one["time"]) // 60_000 if one["solved"] else None, one["num_judged"],
            one["num_pending"]) for one in row["problems"]}
        rows.append(Row(row["team_id"], row["rank"], row["score"]["num_solved"],
                        milliseconds_of(row["score"]["total_time"]) // 60_000,
                        tuple(cells.get(slug, Cell()) for slug in SLUGS)))
    return rows
