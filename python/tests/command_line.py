"""The `unlit` program, which the package must agree with."""

import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("UNLIT_CLI", ROOT / "target/debug/unlit")


def flags(**keywords):
    words = []
    for keyword, value in keywords.items():
        flag = "--" + keyword.replace("_", "-")
        words.append(flag if value is True else f"{flag}={value}")
    return words


def run(*words, stdin=""):
    done = subprocess.run([PROGRAM, *words], input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1, 3), done.stderr
    return done


def objects(*words, stdin=""):
    lines = run(*words, "--format=json", stdin=stdin).stdout.splitlines()
    return [json.loads(line) for line in lines]


def summary(*words):
    """With flags respelled as keywords."""
    return re.sub(r"--(\w+) (\w+)", r'\1="\2"', run(*words).stderr.splitlines()[0])
