import json

import pytest

from build_deck import limits
from support.learner import Seen

LINE = "def draw(fig):\n    fig.subplots().plot([0, 1])\n"
CARD = "## Q {#q}\n![a](f.py)\n"


def test_variants_are_drawn_once_and_alike_each_time(deck, monkeypatch):
    script = (
        "import numpy, matplotlib\n"
        "def draw(fig):\n    fig.subplots().plot(numpy.random.rand(3))\n"
        "def thick(fig):\n    matplotlib.rcParams['lines.linewidth'] = 9\n    draw(fig)\n"
    )
    deck.write(
        {"f.py": script, "cards.md": "## Q {#q}\n![](f.py#thick) ![](f.py) ![](./f.py#draw)"}
    )
    deck.deliver()
    assert len(set(Seen(deck.learner.cards[0].answer()).images)) == deck.report()["figures"] == 2
    first = deck.package.read_bytes()
    monkeypatch.setattr("build_deck.workers.MOST_WORKERS", 1)
    deck.build("--no-cache")
    assert deck.package.read_bytes() == first
    monkeypatch.setattr("build_deck.figures.gallery.run_jobs", None)
    deck.build()
    assert deck.package.read_bytes() == first
    assert not list(deck.root.rglob("__pycache__"))


def test_a_note_follows_the_scripts_modules_and_data_but_not_their_line_ends(deck):
    script = (
        "from shape import POINTS\ndef draw(fig):\n    fig.subplots(1, int(open('n.txt').read()))\n"
    )
    deck.write(
        {"cards.md": CARD, "f.py": script, "shape.py": "POINTS = 1\n", "n.txt": "1"}
    ).deliver()
    assert deck.write({"f.py": script.replace("\n", "\r\n"), "other.py": ""}).deliver() == (0, 0, 0)
    assert deck.write({"shape.py": "POINTS = 2\n"}).deliver() == (0, 1, 0)
    assert deck.write({"n.txt": "2"}).deliver() == (0, 1, 0)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("def draw(fig):\n    x = 1\n    x / 0\n", "f.py:3: ZeroDivisionError"),
        ("import shape\n", "shape.py:2: KeyError"),
        ("\ndef draw(fig)\n", "f.py:2: SyntaxError"),
        ("import sys\nsys.exit(0)\n", "f.py:2: SystemExit"),
        ("import os\nos._exit(0)\n", "crashed"),
        ("def drew(fig): pass\n", "did you mean #drew"),
        ("def draw(fig): pass\n", "drew nothing"),
    ],
)
def test_a_failing_script_is_an_error(deck, script, words):
    deck.write({"cards.md": CARD, "f.py": script, "shape.py": "\n{}[1]\n"})
    deck.says("cards.md:2: error", words)


def test_a_script_that_never_ends_is_stopped(deck, monkeypatch):
    monkeypatch.setattr(limits, "FIGURE_SECONDS", 1)
    deck.write({"cards.md": CARD, "f.py": "while True: pass"}).says(
        "cards.md:2: error", "limit of 1 s"
    )


def test_what_a_script_prints_stays_out_of_the_report(deck):
    out, _ = (
        deck.write({"cards.md": CARD, "f.py": "print('hi')\n" + LINE})
        .spawn("check", "notes", "--json")
        .communicate()
    )
    assert json.loads(out)["figures"] == 1


@pytest.mark.parametrize("command", ["check", "preview"])
def test_no_scripts_runs_none(deck, command):
    deck.write({"cards.md": CARD, "f.py": "open('ran', 'w')\n" + LINE})
    assert deck.run(command, "notes", "--no-scripts").status == 0
    assert not (deck.root / "ran").exists()


def test_a_worker_imports_nothing_from_the_current_folder(deck, monkeypatch):
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    deck.write({"cards.md": CARD, "f.py": LINE, "../pickle.py": "raise SystemExit"})
    assert deck.findings() == []


def test_a_rebuild_never_imports_matplotlib(deck):
    deck.write({"cards.md": CARD, "f.py": LINE}).build()
    _, imports = (
        deck.write(CARD + "edit").spawn("notes", env={"PYTHONPROFILEIMPORTTIME": "1"}).communicate()
    )
    assert "genanki" in imports
    assert "matplotlib" not in imports


def test_a_script_imports_from_the_folders_above_it_up_to_figures(deck):
    script = "from shared import TOP\ndef draw(fig):\n    fig.subplots().plot([0, TOP])\n"
    cards = "## Q {#q}\n![a](../figures/part/topic/line.py)\n"
    files = {"../figures/part/topic/line.py": script, "../figures/shared.py": "TOP = 1"}
    assert deck.write({**files, "cards.md": cards}).deliver() == (1, 0, 0)
    assert deck.write({"../figures/shared.py": "TOP = 2"}).deliver() == (0, 1, 0)
    deck.write({"../figures/shared.py": None, "../shared.py": "TOP = 1"})
    deck.says("cards.md:2: error", "No module named 'shared'")


def test_a_packages_metadata_in_the_project_is_no_data_of_a_figure(deck):
    script = (
        "from importlib.metadata import version\n"
        "def draw(fig):\n"
        "    fig.text(0, 0, version('own') and open('label.txt').read())\n"
    )
    files = {"own.egg-info/PKG-INFO": "Name: own\nVersion: 1\n", "label.txt": "a", "a.py": script}
    deck.write(files | {"cards.md": "## Q {#q}\n![a](a.py)\n"}).build()
    assert deck.lock.read_text().endswith('reads: "notes/a.py#draw" "notes/label.txt"\n')
