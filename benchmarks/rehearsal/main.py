"""Runs the contest from its set-up to the lifting of its freeze, and then has it audited."""

import signal
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing

from bench import Bench, duration, row

from . import checks, records
from .audit import Audit
from .client import Client, bearer
from .cluster import Cluster
from .contestants import Contestants
from .feed import Feed, Follower
from .ledger import Sending
from .organiser import JUDGE, Organiser
from .plan import FULL_SIZE, Plan, make_plan
from .scoring import Attempt, hidden_from, without_causes

SEED = 1


def counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counter.most_common())


class Rehearsal:
    """Whatever this starts is stopped by `stack`."""

    def __init__(self, bench: Bench, plan: Plan, stack: ExitStack) -> None:
        self.plan = plan
        self.audit = Audit(plan.teams)
        self.cluster = Cluster(bench, stack)
        self.organiser = Organiser(bench, plan, self.cluster.postgres.url)
        logins = self.organiser.set_up()
        self.cluster.await_nodes(*self.cluster.nodes)
        ports = self.cluster.ports
        self.visitor, self.judge = Client(ports), Client(ports, bearer(logins.tokens[JUDGE]))
        self.judges_browser = Client(ports)
        self.judges_browser.log_in(JUDGE, logins.passwords[JUDGE])
        self.public_feed = stack.enter_context(closing(Follower(Client(ports))))
        self.judges_feed = stack.enter_context(
            closing(Follower(Client(ports[::-1], self.judge.credentials))))
        self.start = self.organiser.schedule(3)
        self.contestants = stack.enter_context(closing(Contestants(ports, logins, self.start)))
        self.jury = stack.enter_context(ThreadPoolExecutor(1))
        stack.callback(self.contestants.stopped.set)

    def correct_problem(self) -> None:
        if not self.contestants.stopped.wait(self.start + self.plan.correction - time.time()):
            self.organiser.correct_and_rejudge(self.judges_browser)

    def hold_contest(self) -> None:
        cluster, plan = self.cluster, self.plan
        tasks = [self.jury.submit(self.correct_problem), *self.contestants.begin(plan.errands)]
        for number, fault in enumerate(plan.faults, 1):
            cluster.run_to(self.start + fault.time)
            cluster.strike(fault)
            if number % 50 == 0 or number == len(plan.faults):
                row(f"  {number} of {len(plan.faults)} faults", duration(time.time() - self.start))
        cluster.run_to(self.start + plan.length)
        cluster.run_until(lambda: all(map(Future.done, tasks)), 180, pause=0.2)
        for task in tasks:
            task.result(0)
        cluster.await_nodes(*cluster.nodes)
        cluster.run_until(lambda: not records.waiting_jobs(cluster.postgres), 600, pause=0.5)
        row("  the wait for the queue ended", duration(time.time() - self.start))

    def print_counts(self, sendings: list[Sending], questions: list[Sending],
                     stored: list[records.StoredSubmission]) -> None:
        proxies = self.cluster.proxies.values()
        row("Kills", str(self.cluster.kills.total()), counts(self.cluster.kills))
        row("Connections cut", str(sum(proxy.connections_cut for proxy in proxies)))
        row("Answers to writes dropped", str(sum(proxy.answers_lost for proxy in proxies)))
        for subject, sent in (("Submissions", sendings), ("Questions", questions)):
            row(f"{subject} sent", str(len(sent)), counts(Counter(one.outcome for one in sent)))
        row("Submissions stored", str(len(stored)),
            counts(Counter(str(one.verdict) for one in stored)))
        row("  of them, unanswered",
            str(sum(not sending.id for sending, _ in checks.matched(sendings, stored))))
        row("  of them, graded again", str(sum(len(one.results) > 1 for one in stored)))
        row("Resumptions of the two live feeds",
            str(self.public_feed.resumptions + self.judges_feed.resumptions))

    def audit_records(self) -> list[Attempt]:
        """Checks what is stored, and returns the attempts from which the standings must follow."""
        ledger, postgres, report = self.contestants.ledger, self.cluster.postgres, self.audit.report
        sendings = [one for one in ledger if one.errand.program]
        questions = [one for one in ledger if not one.errand.program]
        stored = records.stored_submissions(self.judge, postgres)
        self.print_counts(sendings, questions, stored)
        print("The records")
        report("the queue is empty", ["a job is left"] * records.waiting_jobs(postgres))
        report("everything got through",
               checks.check_answers(ledger, self.start + self.plan.length))
        report("copies of each submission",
               checks.check_copies(sendings, [one.text for one in stored]))
        report("copies of each question",
               checks.check_copies(questions, records.stored_questions(self.judge)))
        report("teams, senders, times and verdicts", checks.check_details(sendings, stored))
        report("one result that counts", checks.check_results(stored))
        return checks.expected_attempts(sendings, stored, self.start)

    def audit_standings(self, final: list[Attempt]) -> None:
        audit, public = self.audit, without_causes(final)
        frozen = hidden_from(self.plan.freeze, public)
        hidden = sum(one.verdict is None for one in frozen)
        feeds = audit.compare_view(f"Frozen, with {hidden} results hidden, for a visitor",
                                   self.visitor, self.public_feed, frozen)
        audit.report("no frozen result was ever in those feeds",
                     (leak for feed in feeds for leak in checks.check_secrecy(frozen, feed)))
        feeds += audit.compare_view("Frozen, for a judge", self.judge, self.judges_feed, final)
        self.organiser.lift_freeze(self.judges_browser)
        feeds += audit.compare_view("Final, for a visitor", self.visitor, self.public_feed, public)
        exported = Feed(self.organiser.export_feed("export"))
        audit.report("the exported feed", checks.check_feed(self.plan.teams, final, exported))
        print("Throughout")
        audit.report("no feed or token was refused",
                     (fault for feed in set(feeds) for fault in feed.faults))
        self.cluster.run_to(time.time())
        audit.report("no process ended by itself", self.cluster.crashes)


def rehearsal(bench: Bench) -> None:
    """A contest of 300 teams and 5,000 submissions, with 200 kills. Fails on any mismatch."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    plan = make_plan(bench.size or FULL_SIZE, SEED)
    began = time.time()
    with ExitStack() as stack:
        run = Rehearsal(bench, plan, stack)
        row(f"Setting up {len(plan.teams)} teams", duration(time.time() - began))
        run.hold_contest()
        run.audit_standings(run.audit_records())
    row("Mismatches", str(run.audit.mismatches), f"in {duration(time.time() - began)}")
    if run.audit.mismatches:
        raise SystemExit("the rehearsal failed")
