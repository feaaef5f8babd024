"""Makes each mistake of this folder's lists in turn, in a copy of the project, and checks that a test fails.

Usage: run.py JOBS [WORD...], where words pick the mutants whose names have one of them.
"""

import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPY = ROOT / "build-mutants" / "source"
BUILD = ROOT / "build-mutants" / "build"
# The test programs that must notice, by how the broken file's path starts. The first that fits counts.
PROGRAMS = {
    "replay/tournament": ["test_cli_hall", "test_cli_organiser"],
    "replay/service": ["test_cli_hall", "test_cli_page", "test_cli_dispute"],
    "replay/analysis": ["test_replay_analysis", "test_cli_dispute"],
    "replay/formats/prose/mending": ["test_cli_told"],
    "replay/formats": ["test_replay_told", "test_replay_saved", "test_replay_journal", "test_replay_formats"],
    "replay/session": ["test_replay_session", "test_replay_formats"],
    "replay/views": ["test_replay_views", "test_replay_session", "test_cli_dispute"],
    "": ["test_replay_verifier", "test_engine"],
}


@dataclass(frozen=True)
class Mutant:
    name: str
    file: str
    sound: str
    broken: str

    def programs(self) -> list[str]:
        return next(programs for start, programs in PROGRAMS.items() if self.file.startswith(start))


def read_mutants() -> list[Mutant]:
    lists = sorted(Path(__file__).parent.glob("*.txt"))
    blocks = [block for path in lists for block in path.read_text().strip().split("\n\n")]
    return [Mutant(*(line.strip() for line in block.splitlines())) for block in blocks if not block.startswith("#")]


def build(jobs: str, programs: list[str]) -> None:
    command = ["cmake", "--build", str(BUILD), "-j", jobs, "--target", *programs]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def limit_memory() -> None:
    """A mistake that allocates without end must fail its test, and leave the machine running."""
    most = 4 << 30
    resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def first_failing_test(programs: list[str]) -> str | None:
    for program in programs:
        command = [str(BUILD / program), "--gtest_fail_fast"]
        try:
            run = subprocess.run(command, capture_output=True, timeout=300, check=False, preexec_fn=limit_memory)
        except subprocess.TimeoutExpired as hang:
            run = subprocess.CompletedProcess(program, 1, hang.stdout or b"")
        if run.returncode != 0:
            started = [line for line in run.stdout.decode(errors="replace").splitlines() if line.startswith("[ RUN")]
            failed = [line for line in run.stdout.decode(errors="replace").splitlines() if line.startswith("[  FAILED")]
            return (failed or started[-1:] or [program])[0].split("] ")[-1].split(" ")[0].rstrip(",")
    return None


def caught_by(mutant: Mutant, jobs: str) -> str | None:
    path = COPY / mutant.file
    sound = path.read_text()
    path.write_text(sound.replace(mutant.sound, mutant.broken))
    try:
        build(jobs, mutant.programs())
        return first_failing_test(mutant.programs())
    finally:
        path.write_text(sound)


def main() -> int:
    jobs = sys.argv[1]
    mutants = read_mutants()
    for mutant in mutants:
        if (ROOT / mutant.file).read_text().count(mutant.sound) != 1:
            sys.exit(f"{mutant.name}: its code is not in {mutant.file} exactly once. Update its list.")
    mutants = [mutant for mutant in mutants if any(word in mutant.name for word in sys.argv[2:] or [""])]
    if not mutants:
        sys.exit("No mutant's name has one of those words.")
    shutil.rmtree(COPY.parent, ignore_errors=True)
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns("build", "build-*", ".git", "node_modules"))
    (COPY / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    # With no assertions, it has to be a test that notices.
    flags = ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DNDEBUG -w", "-DQALAA_TESTS=ON"]
    subprocess.run(["cmake", "-S", COPY, "-B", BUILD, "-DQALAA_WEB=OFF", *flags], check=True, stdout=subprocess.DEVNULL)
    programs = sorted({program for mutant in mutants for program in mutant.programs()})
    build(jobs, programs)
    if failing := first_failing_test(programs):
        sys.exit(f"{failing} fails with nothing broken.")

    caught = 0
    for mutant in mutants:
        test = caught_by(mutant, jobs)
        print(f"{mutant.name}: {'caught by ' + test if test else 'SURVIVED'}", flush=True)
        caught += test is not None
    print(f"{caught} of {len(mutants)} caught.")
    return int(caught < len(mutants))


if __name__ == "__main__":
    sys.exit(main())
