"""Compares what the site says with the ledger. Each check yields a sentence for each mismatch."""

import itertools
from collections import Counter
from collections.abc import Iterator

from .feed import Feed
from .ledger import Sending
from .plan import Team
from .problems import CORRECTED, verdict_of
from .records import StoredSubmission
from .scoring import Attempt, Row

# A server may read a request this many seconds after its sender's connection was cut.
LATE_READING = 5


def check_copies(sendings: list[Sending], stored: list[str]) -> Iterator[str]:
    allowed = {"acknowledged": (1,), "unanswered": (0, 1), "refused": (0,)}
    copies = Counter(stored)
    for sending in sendings:
        if (count := copies.pop(sending.text, 0)) not in allowed[sending.outcome]:
            yield f"{sending.text!r} was {sending.outcome}, and is stored {count} times"
    yield from (f"{text!r} is stored, but was never sent" for text in copies)


def check_answers(ledger: list[Sending], end: float) -> Iterator[str]:
    """Every errand must get through, unless the contest ends first."""
    for last in {sending.errand: sending for sending in ledger}.values():
        if last.outcome != "acknowledged" and last.ended < end:
            yield f"{last.text!r} was {last.outcome} before the end: {last.refusal}"


def matched(sendings: list[Sending],
            stored: list[StoredSubmission]) -> list[tuple[Sending, StoredSubmission]]:
    by_text = {sending.text: sending for sending in sendings}
    return [(by_text[one.text], one) for one in stored if one.text in by_text]


def check_details(sendings: list[Sending], stored: list[StoredSubmission]) -> Iterator[str]:
    for sending, one in matched(sendings, stored):
        errand = sending.errand
        expected = (sending.id or one.id, errand.team.id, errand.member, errand.problem,
                    verdict_of(errand.program or ""))
        if expected != (found := (one.id, one.team, one.sender, one.problem, one.verdict)):
            yield f"{one.text!r} should be {expected}, but is {found}"
        latest = sending.ended + (0 if sending.id else LATE_READING)
        if not sending.sent - 0.001 <= one.time <= latest:
            yield f"{one.id} has the time {one.time}, outside {sending.sent} to {latest}"


def check_results(stored: list[StoredSubmission]) -> Iterator[str]:
    """Only a rejudge may add a result, and then the newest counts."""
    for one in stored:
        gradings = {result.rejudge if one.problem == CORRECTED else 0 for result in one.results}
        if not one.results or len(gradings) != len(one.results):
            yield f"{one.id} has the results {one.results}"
        elif one.counted_result != one.results[-1].id:
            yield f"of the results {one.results} of {one.id}, {one.counted_result} counts"


def expected_attempts(sendings: list[Sending], stored: list[StoredSubmission],
                      start: float) -> list[Attempt]:
    """Takes only ids and times from the site, and which of the unanswered sendings arrived."""
    return [Attempt(round((one.time - start) * 1000), one.id, sending.errand.team.id,
                    sending.errand.problem, verdict_of(sending.errand.program or ""))
            for sending, one in matched(sendings, stored)]


def differences(expected: Counter[object], found: Counter[object]) -> Iterator[str]:
    for missing, extra in itertools.zip_longest((expected - found).elements(),
                                                (found - expected).elements()):
        yield f"expected {missing}, found {extra}"


def check_board(expected: list[Row], found: list[Row]) -> Iterator[str]:
    yield from differences(Counter(sorted(expected, key=repr)), Counter(sorted(found, key=repr)))
    for upper, lower in itertools.pairwise(found):
        if upper.merit > lower.merit:
            yield f"{upper.team} is listed above {lower.team}"


def check_feed(teams: list[Team], expected: list[Attempt], feed: Feed) -> Iterator[str]:
    """Standings follow from the teams and the attempts, so this is stricter than check_board()."""
    yield from differences(
        Counter((team.id, team.name, team.is_official) for team in teams),
        Counter((one["id"], one["name"], not one.get("hidden")) for one in feed.all("teams")))
    yield from differences(Counter(sorted(expected, key=repr)),
                           Counter(sorted(feed.attempts(), key=repr)))


def check_secrecy(public: list[Attempt], feed: Feed) -> Iterator[str]:
    yield from (f"the frozen result of {one.id} was shown" for one in public
                if one.verdict is None and one.id in feed.ever_judged)
