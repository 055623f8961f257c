"""The contest files. Their times fit those at which the site's submissions were made."""

from datetime import timedelta, timezone

PROBLEMS = "problems: [double, bids, eco, lists]\n"
OPEN = "format: 1\nlanguages: [c, python]\nlimits: {submissions: unlimited}\n" + PROBLEMS


def contest_files(freeze, end):
    start = end - timedelta(hours=3)
    local_start = start.astimezone(timezone(timedelta(hours=1)))
    times = (f"start: {start:%Y-%m-%dT%H:%M:%SZ}\nfreeze: {freeze:%Y-%m-%d %H:%M:%S} UTC\n"
             f"end: {end:%Y-%m-%d %H:%M:%S}\n")
    return {
        "contest.yaml": f"{OPEN}title: The Old Cup\n{times}late_submissions: true\n",
        "open.yaml": f"{OPEN}title: Always Open\n",
        "fastest.yaml": f"{OPEN}title: Quickest\n{times}scoring: fastest\nstandings: admins\n",
        "future.yaml": f"{OPEN}title: Not Yet\nstart: 9000-01-01 00:00 UTC\n",
        "every-key.yaml": f"""# This has every key but `end`, which cannot go with `duration`.
format: 1
title: Coppa dell'Università
start: {local_start:%Y-%m-%d %H:%M:%S} +01:00
duration: 2h60m
freeze: {(end - freeze).seconds} s
scoring: icpc
penalty: 7
registration: true
late_submissions: true
standings: contestants
languages: [python, c, cpp]
limits:
  submissions: 1 per day
  source: 1KiB
  outputs: 2
problems:
  - lists
  - {{package: ./double, label: Bonus}}
  - {{package: bids, slug: bids}}
  - {{package: eco, slug: eco-2, label: É}}
"""}
