"""Decides from a seed who sends what and when, and which faults strike when.

Times are in seconds from the contest's start.
"""

import random
from dataclasses import dataclass

from .problems import PROGRAMS, SLUGS

FULL_SIZE = 5000
SERVERS = ("server-1", "server-2")
WORKERS = ("worker-1", "worker-2", "worker-3")
DATABASE = "database"
# Nothing is first sent in the contest's last seconds, which leaves time to try again.
LAST_SECONDS = 10


@dataclass(frozen=True)
class Team:
    id: str  # The one that `contest enrol` will give it.
    name: str
    members: tuple[str, ...]
    organization: str
    group: str
    is_official: bool


@dataclass(frozen=True)
class Errand:
    """A submission or a question that a member wants to get through."""

    number: int
    time: float
    team: Team
    member: str
    problem: str
    program: str | None  # A key of PROGRAMS, or None for a question.
    way: str  # "own" for /api/v1 or a form; "token" or "basic" for the Contest API.


@dataclass(frozen=True)
class Fault:
    time: float
    kind: str  # "kill", "cut" (all connections at once) or "lose" (the answer to one write).
    victim: str  # For a cut or a loss, "clients of NAME" or else the process's database link.
    outage: float  # For a kill, the seconds before the restart.


@dataclass(frozen=True)
class Plan:
    length: int
    freeze: int
    correction: int
    teams: list[Team]
    errands: list[Errand]
    faults: list[Fault]


def make_team(chance: random.Random, number: int) -> Team:
    name = chance.choice(["Team {}", "Équipe {}", 'The "{}", <b> & Co', "队伍 {}"]).format(number)
    members = tuple(f"member{number}{letter}" for letter in "abc"[:chance.randint(1, 3)])
    return Team(f"team{number}", name, members, f"University {chance.randrange(40)}",
                chance.choice(["North", "South", "East"]), is_official=number % 15 != 2)


def make_errands(chance: random.Random, teams: list[Team], size: int, span: float) -> list[Errand]:
    kinds = chance.choices(list(PROGRAMS), [weight for _, _, weight in PROGRAMS.values()], k=size)
    programs = [*[*PROGRAMS, *kinds][:size], *[None] * (size // 25)]
    chance.shuffle(programs)
    times = sorted(chance.uniform(0, span) for _ in programs)
    # Some teams and problems are much busier than others, so that cells get several attempts.
    busyness = [chance.expovariate(1) ** 2 for _ in teams]
    errands = []
    for number, (time, program) in enumerate(zip(times, programs)):
        team, = chance.choices(teams, busyness if program else None)
        problem, = chance.choices(SLUGS, range(len(SLUGS), 0, -1))
        way, = chance.choices(["own", "token", "basic"], [6, 3, 1])
        errands.append(Errand(number, time, team, chance.choice(team.members), problem, program,
                              way))
    return errands


def make_faults(chance: random.Random, kills: int, span: float) -> list[Fault]:
    links = [*SERVERS, *WORKERS, *(f"clients of {server}" for server in SERVERS)]
    victims = {"kill": ([*SERVERS, *WORKERS, DATABASE], kills), "cut": (links, kills // 4),
               "lose": (links, kills // 2)}
    faults = [Fault(chance.uniform(0, span), kind, names[number % len(names)],
                    chance.uniform(0, 0.5))
              for kind, (names, count) in victims.items() for number in range(count)]
    return sorted(faults, key=lambda fault: fault.time)


def make_plan(size: int, seed: int) -> Plan:
    """Plans `size` submissions. A small contest still has several pages of teams, and minutes."""
    chance = random.Random(seed)
    length = max(80, 360 * size // FULL_SIZE)
    span = length - LAST_SECONDS
    teams = [make_team(chance, number) for number in range(1, min(300, size // 3 + 2) + 1)]
    # The rejudge begins just before the freeze, so it changes visible results during the freeze.
    freeze = span * 4 // 5
    return Plan(length, freeze, freeze - 3, teams, make_errands(chance, teams, size, span),
                make_faults(chance, max(18, 200 * size // FULL_SIZE), span))
