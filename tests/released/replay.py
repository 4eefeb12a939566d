#!/usr/bin/env python3
"""Runs the commands in commands.txt, and compares their results with those of release 0.1.

    replay.py GRIDLORE            compare
    replay.py GRIDLORE --record   rewrite the results; give it only the release's own command

A line that begins with "$ " is run by bash, in a fresh copy of inputs/. Under it stand its stdout,
with each line after "| ", and then "exit CODE". A line of JSON may gain keys, and nothing else may
change.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
TRANSCRIPT = HERE / "commands.txt"


def run(command, gridlore):
    """The lines of the transcript that follow the command."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {
            "PATH": f"{gridlore.parent}:{os.environ['PATH']}",
            "LANG": "C",
            "XDG_CACHE_HOME": f"{scratch}/cache",
        }
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=shutil.copytree(HERE / "inputs", f"{scratch}/work"),
            env=environment,
            input=b"",
            capture_output=True,
            check=False,
        )
    *lines, unfinished = done.stdout.decode().split("\n")
    if unfinished:
        lines.append(unfinished + " [no line end]")
    return [f"| {line}" for line in lines] + [f"exit {done.returncode}"]


def keeps(released, now):
    """Whether a JSON value is the released one, but for new keys."""
    if type(released) is not type(now):
        return False
    if isinstance(released, dict):
        return all(key in now and keeps(value, now[key]) for key, value in released.items())
    if isinstance(released, list):
        return len(released) == len(now) and all(map(keeps, released, now))
    return released == now


def line_keeps(released, now):
    if released.startswith("| {") and now.startswith("| {"):
        return keeps(json.loads(released[2:]), json.loads(now[2:]))
    return released == now


def read_entries():
    """Each comment, blank line or command, with the results under it."""
    entries = []
    for line in TRANSCRIPT.read_text(encoding="utf-8").splitlines():
        if line.startswith(("| ", "exit ")):
            entries[-1][1].append(line)
        else:
            entries.append((line, []))
    return entries


def record(gridlore):
    lines = []
    for head, _ in read_entries():
        lines += [head, *run(head[2:], gridlore)] if head.startswith("$ ") else [head]
    TRANSCRIPT.write_text("\n".join(lines) + "\n", encoding="utf-8")


def compare(gridlore):
    commands = [entry for entry in read_entries() if entry[0].startswith("$ ")]
    changed = 0
    for head, released in commands:
        now = run(head[2:], gridlore)
        if len(now) != len(released) or not all(map(line_keeps, released, now)):
            changed += 1
            print(head, "released:", *released, "now:", *now, "", sep="\n")
    print(f"{changed} of {len(commands)} commands differ from the release")
    sys.exit(1 if changed or not commands else 0)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--record"]):
        sys.exit(__doc__)
    (record if sys.argv[2:] else compare)(Path(sys.argv[1]).absolute())
