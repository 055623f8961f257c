"""A benchmark of how the cost of an admin's work grows with the site."""

import functools
import re
import time
import urllib.parse
import urllib.request
import uuid
from collections.abc import Callable

import crowd
from bench import Bench, share
from large_site import make_site, served

PAGES = ("/contests", "/admin", "/admin/log", "/admin/users", "/admin/users?page=10",
         "/admin/users?name=user150", "/admin/users/3", "/admin/problems", "/admin/library",
         "/admin/people", "/admin/people/3", "/admin/settings", "/admin/history", "/submissions")


class Browser:
    def __init__(self, port: int) -> None:
        self.port = port
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                                  urllib.request.HTTPCookieProcessor())

    def open(self, path: str, body: bytes | None = None) -> str:
        with self.opener.open(f"http://127.0.0.1:{self.port}{path}", body) as answer:
            return bytes(answer.read()).decode()

    def send(self, page: str, path: str, **fields: str) -> str:
        fields["csrf"] = re.findall('name="csrf" value="([^"]*)"', self.open(page))[0]
        return self.open(path, urllib.parse.urlencode(fields).encode())


def register(admin: Browser) -> None:
    Browser(admin.port).send("/register", "/register", name=uuid.uuid4().hex, next="/account",
                             password="a long password")


def reload_problem(admin: Browser) -> None:
    page = admin.send("/account", "/admin/problems/castle/reload")
    while "Loading the package" in page:
        time.sleep(0.01)
        page = admin.open("/admin/problems")


def time_of(work: Callable[[Browser], object], admin: Browser) -> float:
    start = time.perf_counter()
    work(admin)
    return time.perf_counter() - start


def logged_in(bench: Bench, data: str, port: int) -> Browser:
    bench.run(bench.arbitro("user", "password", "admin", f"--data={data}"))
    admin = Browser(port)
    admin.send("/login", "/login", name="admin", password=bench.printed().strip())
    return admin


def administering(bench: Bench) -> None:
    """Registering, reloading and the admins' pages, on a large site and on a tenth of it."""
    make_site(bench, "full", crowd.FULL)
    make_site(bench, "tenth", crowd.TENTH)
    works: dict[str, Callable[[Browser], object]] = {
        "registering": register, "reloading a problem": reload_problem}
    works |= {path: functools.partial(Browser.open, path=path) for path in PAGES}
    with served(bench, "full") as (_, full), served(bench, "tenth") as (_, tenth):
        admins = {"full": logged_in(bench, "full", full), "tenth": logged_in(bench, "tenth", tenth)}
        for admin in admins.values():
            admin.open("/standings")
        for name, work in works.items():
            times = bench.medians({data: functools.partial(time_of, work, admin)
                                   for data, admin in admins.items()}, times=5)
            share(name, times["full"], "on a tenth", times["tenth"])
