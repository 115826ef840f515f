import itertools
from pathlib import Path

from build_deck.source.locate import lies_in, locate, shown

CARD = "## Q {#%s}\na\n"


def test_subdecks_follow_folders_and_some_files_are_not_read(deck):
    names = ["trees/gini.md", "b.MD", "README.md", ".hidden/a.md", "._b.md", "a.txt"]
    deck.write({name: CARD % at for at, name in enumerate(names)}).deliver()
    assert deck.learner.decks == ["notes::b", "notes::trees::gini"]


def test_a_readme_is_read_when_named(deck):
    deck.write({"README.md": CARD % "r", "a.md": CARD % "a", "deck.yaml": ""})
    assert "1 note" in deck.run("check", "notes/README.md").out


def test_a_lone_file_is_a_deck_with_a_lock_of_its_own(deck):
    deck.write({"stats.md": CARD % "s", "broken.md": "## Q\n$\\nosuch$"})
    assert deck.run("notes/stats.md").status == 0
    deck.learner.take(deck.folder / "build" / "stats.apkg")
    assert deck.learner.decks == ["stats"]
    assert (deck.root / "stats.lock").exists()


def test_a_lone_file_called_deck_stays_alone(deck):
    deck.write({"deck.md": CARD % "d"})
    first, second = deck.run("notes/deck.md"), deck.run("notes/deck.md")
    assert first.status == 0, first.err
    assert second.out == first.out


def test_a_subfolder_builds_as_in_the_whole(deck):
    deck.write({"a.md": "## Same\none\n", "sub/b.md": "## Same\ntwo\n"}).deliver()
    lock = deck.lock.read_bytes()
    assert deck.run("notes/sub").status == 0
    assert deck.learner.take(deck.folder / "build" / "notes-subset.apkg") == (0, 0, 0)
    assert deck.lock.read_bytes() == lock


def test_checking_one_file_finds_its_id_in_another_but_not_the_faults_there(deck):
    deck.write({"deck.yaml": "", "a.md": CARD % "q", "b.md": CARD % "q" + "$\\nosuch$"})
    err = deck.run("check", "notes/a.md").err
    assert "already used" in err
    assert "nosuch" not in err


def test_content_is_the_default_and_takes_its_parents_name(deck):
    deck.write({"../content/a.md": CARD % "a"})
    assert deck.run().out.startswith("project (content): 1 note")
    assert deck.run(".").out.startswith("project (content): 1 note")


def test_the_root_is_never_above_the_repository_nor_the_home_folder(deck, monkeypatch):
    deck.write({"../deck.yaml": "", "a.md": CARD % "a"})
    assert locate(deck.root).root == deck.folder
    with monkeypatch.context() as patch:
        patch.setenv("HOME", str(deck.folder))
        patch.setenv("USERPROFILE", str(deck.folder))
        assert locate(deck.root).root == deck.root
    (deck.root / ".git").mkdir()
    assert locate(deck.root).root == deck.root


def test_no_path_inside_a_deck_of_ones_own_says_which_deck_it_means(deck):
    (deck.folder / "deck.yaml").write_text("name: Mine")
    outcome = deck.run("check", "--no-scripts", "--deck", "01 Generalization")
    assert "for the one in this folder, add ." in outcome.err


def test_paths_compare_and_show_as_with_pathlib(tmp_path, monkeypatch):
    paths = [Path("/"), tmp_path, *(tmp_path / name for name in ("a", "a/b", "a/bc", "ab", "é"))]
    for path, folder in itertools.product(paths, repeat=2):
        folder.mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(folder)
        assert lies_in(path, folder) == path.is_relative_to(folder)
        assert Path(shown(path)) == (path.relative_to(folder) if lies_in(path, folder) else path)
