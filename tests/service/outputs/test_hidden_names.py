"""A name leaves all that was written as soon as it is hidden, and nothing hints at it."""

import re
import shutil
from pathlib import Path

import pytest

from leaguemgr.exporting.website.pages import publish
from leaguemgr.league.changes import players
from leaguemgr.league.privacy import as_published
from leaguemgr.service.preferences import Preferences
from leaguemgr.storage.players import Players
from tests.club import tamper
from tests.outputs import Page, everything_in, pdf_pages, player_pages

PRIVATE = ["edit-player", "Cyrano", "--private"]
ROUTES = {
    "private": [PRIVATE],
    "anonymised": [["anonymise", "Cyrano", "--yes"]],
    "redone": [PRIVATE, ["undo"], ["close"], ["redo"]],
    "undone": [PRIVATE, ["edit-player", "Cyrano", "--public"], ["close"], ["undo"]],
    "merged": [
        ["add-player", "Roxane"],
        ["edit-player", "Roxane", "--private"],
        ["merge", "Cyrano", "Roxane"],
    ],
    "merged, then anonymised": [
        ["add-player", "Roxane"],
        ["merge", "Cyrano", "Roxane"],
        ["anonymise", "Roxane", "--yes"],
    ],
    "reopened": [["reopen"], ["reopen"], PRIVATE],
    "no longer chosen": [["on-close", "--off"], PRIVATE],
}


@pytest.mark.parametrize("route", ROUTES)
def test_the_name_leaves_every_output_at_once(out, shell, route):
    shell.ok("publish", out / "by hand")
    shell.ok("export", out / "mine.pdf", "--report", "bulletin", "--as-of", "2025-03-04")
    assert "cyrano" in everything_in(out / "by hand")
    for step in ROUTES[route]:
        said = shell.ok(*step).stdout
    assert not re.search("cyrano|roxane", everything_in(out))
    assert "Upload it again" in said and "may still hold" not in said


def test_earlier_files_are_rewritten_for_their_own_weeks_and_only_once(out, shell):
    said = shell.ok(*PRIVATE).stdout
    assert said.startswith("Cyrano is now private.") and "Rewrote 6 earlier files" in said
    summary = (out / "summary-2025-03-03.txt").read_text("utf-8")
    assert re.search(r"week of 3 Mar 2025.*1\. Member \d+ 1662\?", summary, re.DOTALL)
    assert "Week of 3 Mar 2025" in pdf_pages(out / "bulletin-2025-03-03.pdf")[0]
    assert "out of date" not in shell.ok("on-close").stdout
    assert shell.ok("add-player", "Di").stdout == "Added Di.\n"


def test_a_dry_run_or_a_merge_of_public_players_rewrites_nothing(out, shell):
    before = everything_in(out)
    shell.ok(*PRIVATE, "--dry-run")
    shell.ok("merge", "Bo", "Cyrano")
    assert everything_in(out) == before


def test_what_cannot_be_rewritten_is_left_alone_and_listed_once(out, shell, tmp_path):
    edited, table, deleted = out / "summary-2025-03-03.txt", tmp_path / "a.csv", tmp_path / "b.csv"
    edited.write_text("Well done, Cyrano!")
    for path in (table, deleted):
        shell.ok("export", path)
    deleted.unlink()
    copies = [
        shutil.copy(out / "bulletin-2025-03-03.pdf", out / "bulletin-2025-03-03 copy.pdf"),
        shutil.copy(out / "website/index.html", out / "website/old.html"),
    ]
    listed = shell.ok(*PRIVATE).stdout.split("may still hold the name:\n")[1].splitlines()
    assert {Path(line.strip()) for line in listed} == {edited, table, *copies}
    assert edited.read_text() == "Well done, Cyrano!"
    assert shell.ok("add-player", "Di").stdout == "Added Di.\n"
    shell.ok("export", tmp_path / "later.csv")
    assert "later.csv" in shell.ok("anonymise", "Cyrano", "--yes").stdout


def test_an_unplugged_drive_is_listed_and_seen_to_when_it_is_back(out, shell, tmp_path):
    away = out.rename(tmp_path / "away")
    assert str(out / "website") in shell.ok(*PRIVATE).stdout
    assert not out.exists()
    away.rename(out)
    shell.add("Di")
    assert "cyrano" not in everything_in(out)


def test_a_failure_says_so_and_is_tried_again(out, shell):
    (out / "website/index.html").write_text("Our own home page")
    result = shell.run(*PRIVATE)
    assert result.exit_code == 3 and "index.html wasn't written for this league" in result.stderr
    (out / "website/index.html").unlink()
    shell.add("Di")
    assert "cyrano" not in everything_in(out)


def test_files_from_the_first_release_are_found_by_their_names(out, shell):
    with Preferences().transaction() as values:
        (key,) = values.starting_with("outputs/")
        values.set(key, {"folder": str(out), "outputs": ["website"]})
    shell.ok(*PRIVATE)
    assert "cyrano" not in everything_in(out)


def test_close_catches_up_with_a_name_that_another_program_hid(out, shell):
    tamper(shell.path, "UPDATE players SET private = 1 WHERE name = 'Cyrano'")
    shell.ok("close")
    assert "cyrano" not in everything_in(out)


def test_a_page_moves_when_its_player_turns_private(out, shell):
    before = player_pages(out / "website")
    shell.ok(*PRIVATE)
    after = player_pages(out / "website")
    (label,) = after.keys() - before.keys()
    assert not before["Cyrano"].exists() and after[label] not in before.values()
    assert (after["Ann"], after["Bo"]) == (before["Ann"], before["Bo"])
    shell.ok("rename", "Cyrano", "Christian")
    shell.ok("close")
    assert player_pages(out / "website") == after


def test_no_label_address_or_tie_follows_the_alphabetical_ids(club, path, tmp_path):
    """Everybody draws, so that all are tied. The later half are hidden, one in the old way."""
    tamper(path, "UPDATE league SET uid = 'the same on every run'")
    names = ["Ann", "Bo", "Cy", "Di", *(f"Secret {letter}" for letter in "ABCDEFGH")]
    club.add(*names)
    for first, second in zip(names[::2], names[1::2], strict=True):
        club.play("03-04", first, second, "½-½")
    club.close()
    club.apply(players.rename_player(12, "Anonymous 12"))
    for player in range(5, 12):
        club.apply(players.set_private(player, True))
    publish(club.league, tmp_path / "site")

    by_id = [as_published(club.league).player(player).name for player in range(1, 13)]
    pages = player_pages(tmp_path / "site")
    assert all(re.fullmatch(r"(Member|Anonymous) \d{4}", label) for label in by_id[4:])
    assert by_id[4:11] != sorted(by_id[4:11])
    addresses = [pages[name].stem for name in by_id]
    assert addresses != sorted(addresses) and {len(address) for address in addresses} == {12}
    tied = [row[2].removesuffix("new") for row in Page(tmp_path / "site/index.html").tables[0][1:]]
    assert list(pages) == tied == sorted(by_id)
    assert not re.search(r"secret|anonymous 12\b|every run", everything_in(tmp_path / "site"))

    tamper(path, "UPDATE league SET uid = 'another club'")
    assert not set(as_published(club.league).players.names().values()) & set(by_id[4:])


def test_labels_are_never_shared_or_mistaken_for_a_name(club, path):
    club.add(*(f"Player {number}" for number in range(1000)))
    tamper(path, "UPDATE players SET private = id > 1")
    club.apply(players.rename_player(1, as_published(club.league).player(2).name))
    assert len(set(as_published(club.league).players.names().values())) == 1004


def test_every_way_of_reading_the_published_league_gives_the_label(played):
    played.apply(players.rename_player(1, "Secret before"))
    played.apply(players.rename_player(1, "Secret now"), "secret reason")
    played.apply(players.set_private(1, True))
    view = as_published(played.league)
    label = view.players.names()[1]
    with view.snapshot() as copy:
        for league in (view, copy, as_published(view)):
            found = [league.players.find(name) for name in ("Secret now", "secret before", label)]
            found += [league.players.get(1), league.player(1), league.player_named("Secret now")]
            assert {player.name for player in found} == {label}
            # Whatever takes no argument, so that a reader added later is covered too.
            readers = [
                name
                for name, method in vars(Players).items()
                if name[0] != "_" and method.__code__.co_argcount == 1
            ]
            assert {"all", "names", "aliases", "ids_by_key"} <= set(readers)
            read = [getattr(league.players, name)() for name in readers]
            assert "secret" not in repr([read, league.log.latest(), league.log.to_undo()]).lower()
