"""Runs clang-tidy on each translation unit that has not already passed as it is now. Usage: tidy.py JOBS [FILE]...

A pass is remembered by a digest of all that went into it. Version 22 is the first that skips the libraries' headers,
which makes it several times quicker.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build-asan"
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "qalaa" / "tidy"
DATABASE = BUILD / "tidy"
TIDY = ["clang-tidy-22", "--quiet", "-p", str(DATABASE), "--extra-arg=-fno-sanitize=all"]
CONFIG = ROOT / ".clang-tidy"


@cache
def tool_and_config() -> bytes:
    return subprocess.check_output([TIDY[0], "--version"]) + CONFIG.read_bytes()


@dataclass(frozen=True)
class Unit:
    file: str
    directory: str
    command: str

    def digest(self) -> str:
        compiler = shlex.split(self.command)
        # Unlike plain preprocessing, this keeps macros and comments, which clang-tidy also reads.
        expand = [*compiler[: compiler.index("-o")], "-E", "-frewrite-includes", self.file]
        source = subprocess.check_output(expand, cwd=self.directory)
        inputs = tool_and_config() + shlex.join([*TIDY, self.command]).encode() + source
        return hashlib.sha256(inputs.replace(bytes(ROOT), b"")).hexdigest()


def passes(file: str) -> bool:
    run = subprocess.run([*TIDY, "--config-file", CONFIG, file], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def passes_or_has_passed(unit: Unit) -> bool:
    stamp = PASSES / unit.digest()
    if not stamp.exists() and passes(unit.file):
        stamp.touch()
    return stamp.exists()


def main() -> int:
    PASSES.mkdir(parents=True, exist_ok=True)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    # Another version of clang precompiled the libraries' headers. Without them, a missing include shows too.
    for entry in entries:
        entry["command"] = re.sub(r"-Xclang -include(-pch)? -Xclang \S+", "", entry["command"])
    DATABASE.mkdir(exist_ok=True)
    (DATABASE / "compile_commands.json").write_text(json.dumps(entries))
    units = [
        Unit(entry["file"], entry["directory"], entry["command"])
        for entry in entries
        if "/Unity/" in entry["file"] or entry["file"].endswith("/main.cc")
    ]
    with ThreadPoolExecutor(int(sys.argv[1])) as pool:
        results = [*pool.map(passes_or_has_passed, units), *pool.map(passes, sys.argv[2:])]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
