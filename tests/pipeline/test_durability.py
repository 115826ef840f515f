"""Kills, full disks, damaged caches and builds side by side leave package and lock whole."""

import errno
import os
import random
import subprocess
import sys
import zipfile

import pytest

from build_deck.pipeline import files

CARDS = "".join(f"## Question {n} {{#n{n}}}\n**Answer** $x^{n}$\n\n" for n in range(30))
# Dies at the nth time that the build opens or renames a file of its own.
DYING = """
import os, sys
from build_deck.cli import main
left = int(sys.argv[1])
def count(event, arguments):
    global left
    if event in ("open", "os.rename", "os.chmod") and str(arguments[0]).endswith(".tmp"):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(count)
sys.exit(main(sys.argv[2:]))
"""


def assert_whole(deck):
    with zipfile.ZipFile(deck.package) as package:
        assert package.testzip() is None
    assert not [found for found in deck.findings() if "deck.lock" in found]
    assert deck.lock.read_text().count("\n") == 33


def test_a_kill_at_any_step_of_writing(deck):
    deck.write(CARDS).deliver()
    for step in range(20):
        deck.write(CARDS + f"edit {step}")
        command = [sys.executable, "-c", DYING, str(step), "notes", "-o", deck.package]
        status = subprocess.run(command, cwd=deck.folder, capture_output=True).returncode
        assert_whole(deck)
        deck.learner.take(deck.package)
        if status == 0:
            break
    assert (status, step > 4) == (0, True)
    assert f"edit {step}" in deck.learner.note("n29")["Back"]


def test_a_full_disk(deck, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    deck.write(CARDS).build()
    before = deck.package.read_bytes(), deck.lock.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    outcome = deck.write(CARDS + "edit").run("notes", "-o", deck.package)
    assert (outcome.status, "out.apkg: No space left" in outcome.err) == (1, True)
    assert (deck.package.read_bytes(), deck.lock.read_bytes()) == before
    assert not list(deck.folder.rglob("*.tmp"))


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"Answer", b"Wrong!")]
)
def test_a_damaged_cache_is_a_miss(deck, damage):
    picture = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    deck.write({"cards.md": f"{CARDS}![a](a.svg)", "a.svg": picture}).build()
    before = deck.package.read_bytes()
    for entry in (deck.folder / "build" / "cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    deck.build()
    assert deck.package.read_bytes() == before


def test_a_changed_drawing_takes_the_place_of_the_cached_one(deck):
    script = "def draw(fig):\n    fig.subplots().plot([0, %d])\n"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="%d"/>'
    deck.write({"cards.md": "## Q {#q}\n![a](a.svg) ![b](b.py#draw)\n"})
    packages = set()
    for width, height in ((1, 1), (2, 1), (2, 2)):
        deck.write({"a.svg": svg % width, "b.py": script % height}).build()
        packages.add(cached := deck.package.read_bytes())
        deck.build("--no-cache")
        assert deck.package.read_bytes() == cached
    assert len(packages) == 3


def test_builds_side_by_side(deck):
    deck.write(CARDS)
    builds = [deck.spawn("notes", "-o", "out.apkg") for _ in range(4)]
    assert [(build.communicate()[1], build.returncode) for build in builds] == [("", 0)] * 4
    assert_whole(deck)


def test_after_any_edit_the_cache_gives_what_a_fresh_build_gives(deck):
    rng = random.Random(0)
    lines = ["---", "tags: a", "source: s", "---", *CARDS.split("\n")[:24]]
    edits = [
        "",
        "word",
        "$\\nosuch$",
        "![](no.png)",
        "[r]",
        "[r]: /one",
        "[r]: /two",
        "```",
        "{{c1::x}}",
        "## New",
        "$\\m$",
    ]
    for turn in range(80):
        at = rng.randrange(4, len(lines))
        lines[at : at + rng.randint(0, 1)] = [rng.choice(edits)]
        lines[1] = f"tags: t{turn // 9}"
        deck.write({"cards.md": "\n".join(lines), "deck.yaml": f"macros: {{m: '{turn // 7}'}}"})
        cached = deck.run("notes", "-o", "a.apkg")
        fresh = deck.run("notes", "-o", "b.apkg", "--no-cache")
        if cached.status:
            assert cached == fresh
            lines = [line for line in lines if line not in ("$\\nosuch$", "![](no.png)", "```")]
        else:
            assert (deck.folder / "a.apkg").read_bytes() == (deck.folder / "b.apkg").read_bytes()


def test_workers_give_what_one_process_gives(deck, monkeypatch):
    deck.write({"a.md": CARDS, "b.md": CARDS.replace("#n", "#m")}).build("--no-cache")
    before = deck.package.read_bytes()
    monkeypatch.setattr(files, "BYTES_WORTH_WORKERS", 0)
    deck.build("--no-cache")
    assert deck.package.read_bytes() == before


def test_workers_do_not_run_the_calling_program_again(deck):
    program = "print('started')\nfrom build_deck.cli import main\nexit(main(['notes']))\n"
    deck.write({"a.md": "## Q\n![a](f.py)\n", "f.py": "def draw(fig):\n    fig.subplots()\n"})
    (deck.folder / "program.py").write_text(program)
    done = subprocess.run(
        [sys.executable, "program.py"], cwd=deck.folder, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, (done.stdout + done.stderr).count("started")) == (0, 1)
