"""What happens on a site before it is stored."""

import base64

from client import Client, eventually
from replay import client_of

RIGHT = "print(2 * int(input()))\n"
SMALL_ONLY = "n = int(input())\nprint(2 * n if n < 100 else 0)\n"
ECHO = "print(input())\n"
# It has CRLF, a byte that is not UTF-8, and no last newline.
ODD_BYTES = (b'/* citt\xe0 */\r\n#include <stdio.h>\r\nint main(void) { int n; scanf("%d", &n);\r\n'
             b'printf("%d\\n", 2 * n); }')
USERS = {"ada": "Ada King", "zoë": "Zoë Ångström 王", "bob": "Bob", "eve": "Eve", "idle": "Idle"}

EARLY = [
    ("ada", "double", {"small.py": SMALL_ONLY}),
    ("ada", "double", {"città.c": ODD_BYTES}),
    ("zoë", "double", {"sign.py": "print(-2 * int(input()))\n"}),
    ("zoë", "double", {"third.py": "n = int(input())\nprint(2 * n if n == 1000 else 0)\n"}),
    ("bob", "double", {"broken.c": "int main(void) { return }\n"}),
    ("bob", "double", {"crash.py": "import os\nos.write(2, b'bad \\xff byte')\nos._exit(4)\n"}),
    ("bob", "double", {"slow.c": "int main(void) { for (;;); }\n"}),
    ("bob", "double", {"greedy.py": "print(len(b'x' * 200_000_000))\n"}),
    ("bob", "double", {"loud.py": "while True: print('x' * 9999)\n"}),
    ("bob", "double", {"fatal.py": "print('break the checker')\n"}),
    ("ada", "bids", {"shy.py": "print(3)\n"}),
    ("zoë", "eco", {"four.py": "print(4)\n"}),
    ("zoë", "lists", {"1.out": "1 1\n", "2.out": "2\n"}),
    ("eve", "eco", {"echo.py": ECHO})]
FROZEN = [
    ("zoë", "double", {"work.py": "from aid import twice\nprint(twice(int(input())))\n",
                       "aid.py": "def twice(n): return 2 * n\n"}),
    ("bob", "eco", {"echo.py": ECHO})]
WAITING = [
    ("bob", "double", {"right.py": RIGHT}),
    ("zoë", "bids", {"all_in.py": ECHO}),
    ("ada", "eco", {"echo.py": ECHO})]
SUBMISSIONS = EARLY + FROZEN + WAITING


def bytes_of(content):
    return content if isinstance(content, bytes) else content.encode()


class History:
    def __init__(self, workspace, place):
        self.workspace = workspace
        self.place = place
        self.secrets = {}

    def client(self, who):
        return client_of(self.port, self.secrets, who)

    def post(self, who, path, **fields):
        answer = self.client(f"{who}'s cookie").post(path, **fields)
        assert answer.status == 303, answer.text

    def log_in(self, name):
        client = Client(self.port)
        password = self.secrets[f"{name}'s password"]
        assert client.post("/login", name=name, password=password).status == 303
        return client.cookies

    def submit(self, submissions):
        for name, problem, files in submissions:
            answer = self.client(f"{name}'s token").send(problem, {"files": [
                {"filename": file, "base64": base64.b64encode(bytes_of(content)).decode()}
                for file, content in files.items()]})
            assert answer.status == 201, answer.source

    def settle(self):
        admin = self.client("admin's token")
        for submission in admin.get("/api/v1/submissions").json["submissions"]:
            admin.result(submission["id"])

    def enrol(self, greeting):
        self.secrets["admin's password"] = greeting["password"]
        for name, full_name in USERS.items():
            added = self.workspace.json("user", "add", name, "--name", full_name, *self.place)
            self.secrets[f"{name}'s password"] = added["password"]
        # This is the first secret, which is made to expire when the site is stored.
        self.secrets["ada's lapsed cookie"] = self.log_in("ada")
        for name in ("admin", *USERS):
            self.secrets[f"{name}'s cookie"] = self.log_in(name)
            made = self.workspace.json("user", "token", name, *self.place)
            self.secrets[f"{name}'s token"] = made["token"]

    def before_the_freeze(self):
        answer = self.workspace.folder / "double/testcases/large-2.ans"
        right = answer.read_text()
        answer.write_text("4001\n")
        with self.workspace.serve(self.place, "open.yaml", workers=1) as server:
            self.port = server.port
            self.enrol(server.greeting)
            self.submit(EARLY[:2])
            self.settle()
            answer.write_text(right)
            self.post("admin", "/admin/problems/double/reload")
            admin = self.client("admin's token")
            eventually(lambda: admin.get("/api/v1/problems/double").json["revision"] == 2)
            eventually(lambda: "Reloading" not in admin.get("/admin/problems").text)
            self.post("admin", "/admin/problems/double/rejudge")
            self.submit(EARLY[2:])
            self.settle()
            self.post("ada", "/messages", problem="double", text="Può essere zero?")
            self.post("zoë", "/messages", problem="", text="May I have a pen?")
            self.post("bob", "/messages", problem="eco", text="Is mine right?")
            self.post("admin", "/admin/messages/1/answer", text="No: n ≥ 1.", public="yes")
            self.post("admin", "/admin/messages/3/answer", text="No comment.")
            self.post("admin", "/admin/announcements", problem="", text="Welcome,\nall of you.")
            self.post("admin", "/admin/users/5/suspension?to=on")
            self.post("admin", "/admin/languages", language=["c", "python", "shell"])

    def during_the_freeze(self):
        with self.workspace.serve(self.place, "open.yaml", workers=1) as server:
            self.port = server.port
            self.submit(FROZEN)
            self.settle()
        with self.workspace.serve(self.place, "open.yaml") as server:
            self.port = server.port
            self.submit(WAITING)
            self.post("admin", "/admin/submissions/12/rejudge")
