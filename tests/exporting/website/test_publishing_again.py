"""Publishing again makes only what has changed, and gives the same bytes as publishing afresh."""

import random
from contextlib import suppress
from datetime import date, datetime, timedelta

import pytest

from leaguemgr.exporting.website import folder
from leaguemgr.exporting.website.contents import CONTENTS
from leaguemgr.exporting.website.pages import publish
from leaguemgr.exporting.website.site import Site
from leaguemgr.league.changes import (
    competitions,
    entrants,
    games,
    periods,
    players,
    seasons,
    settings,
)
from leaguemgr.league.changes.duplicates import merge_players
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.players import Start
from leaguemgr.model.seasons import Season
from tests.club import tamper
from tests.exporting.website.reading import files
from tests.outputs import everything_in
from tests.running import Running

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Life:
    """A club with a finished year, season, cup and cycle of boxes, and all that may befall it."""

    def __init__(self, club, seed):
        self.club, self.league, self.random = club, club.league, random.Random(seed)
        club.clock[0] = datetime(2024, 12, 17, 20)
        self.boxes = Running(club, "Boxes", "boxes", *NAMES, size=3).draw().seeds_win()
        self.cup = Running(club, "Cup", "knockout", "Ann", "Bo").draw().seeds_win()
        for year in (2024, 2025):
            club.apply(seasons.save_season(Season(str(year), date(year, 1, 1), date(year, 12, 20))))
        self.week()
        self.boxes.draw().seeds_win().draw()
        for _ in range(3):
            self.week()

    def week(self):
        self.game(self.league.today)
        self.game(self.league.today)
        self.club.clock[0] += timedelta(weeks=1)
        self.club.close()

    def game(self, day):
        a, b, c, d = self.random.sample(sorted(self.league.players.names()), 4)
        sides = self.random.choice([((a,), (b,)), ((a, b), (c, d)), ((a,), (b,), (c,))])
        score = parse_result(self.random.choice(["1-0", "½-½", "3-6 2-6", "+/-"]))
        self.club.apply(games.record_game(sides, placings(3) if sides[2:] else score, day))

    def events(self):
        """Each is called with a player and an early game."""
        apply, club, pick = self.club.apply, self.club, self.random.choice
        return [
            lambda *_: self.week(),
            lambda *_: self.game(date(2024, 12, pick([3, 18, 31]))),
            lambda *_: apply(periods.reopen_period()),
            lambda *_: self.league.undo(),
            lambda _, game: apply(games.delete_games([game])),
            lambda _, game: apply(
                games.edit_games([game], games.Amendment(result=parse_result("7-9")))
            ),
            lambda _, game: apply(games.edit_games([game], games.Amendment(unrated=True))),
            lambda player, _: apply(players.rename_player(player, f"Zed {player}")),
            lambda player, _: apply(players.set_private(player, True)),
            lambda player, _: apply(players.set_retired(player, True)),
            lambda player, _: apply(players.set_start(player, Start(1800.0))),
            lambda player, _: club.add("Gus") and apply(merge_players(player, club.id("Gus"))),
            lambda player, _: apply(entrants.withdraw(self.boxes.id, [(player,)])),
            lambda *_: club.set(**pick([{"sides": "home-away"}, {"margin": 0.4}, {"tau": 1.0}])),
            lambda *_: club.set(**pick([{"period": "month"}, {"provisional_rd": 300}])),
            lambda *_: apply(
                pick([settings.rename_list(1, "Open"), settings.rename_league("Ours")])
            ),
            lambda *_: apply(
                seasons.save_season(self.league.seasons.all()[0]._replace(min_games=3))
            ),
            lambda *_: self.boxes.seeds_win().draw(),
            lambda *_: apply(competitions.set_finished(pick([self.boxes.id, self.cup.id]), True)),
            lambda *_: tamper(self.league.file.path, "UPDATE games SET neutral = 1 WHERE id = 2"),
        ]


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_happens_the_bytes_are_those_of_publishing_afresh(club, site, tmp_path, seed):
    life = Life(club, seed)
    site()
    for number, event in enumerate(life.random.sample(life.events(), len(life.events()))):
        early = [game.id for game in club.league.games.each()][:12]
        with suppress(LeagueError):
            event(*map(life.random.choice, (sorted(club.league.players.names()), early)))
        assert files(site()) == files(publish(club.league, tmp_path / str(number)).folder), number


def test_another_week_with_a_newcomer_makes_nothing_that_is_finished(club, site, monkeypatch):
    life, made, render = Life(club, 1), set(), Site.render
    before = files(site())
    club.add("Gus")
    club.play("01-14", "Gus", "Ann")
    life.boxes.seeds_win(1)
    life.week()
    monkeypatch.setattr(Site, "render", lambda *a, **more: made.add(a[1]) or render(*a, **more))
    after = files(site())
    finished = {path for path in before if "2024" in path} | {
        "seasons/1.html",
        f"competitions/{life.cup.id}.html",
        f"competitions/{life.boxes.id}-1.html",
    }
    assert len(finished) == 13 and finished.isdisjoint(made) and "index.html" in made
    assert all(before[path] == after[path] for path in finished)


def test_pages_that_were_altered_or_lost_and_damaged_contents_are_put_right(played, site):
    whole = files(published := site())
    week = published / "results/2025-03-03.html"
    week.write_bytes(week.read_bytes().replace(b"Ann", b"Amy"))
    (published / "results/2025-03-10.html").unlink()
    assert files(site()) == whole
    (published / CONTENTS).write_bytes(b"[" + whole[CONTENTS][9:])
    assert files(site()) == whole


def test_a_full_disk_leaves_the_website_as_it_was(played, site, monkeypatch):
    before, write = files(published := site()), folder.write_draft

    def until_full(path, content):
        write(path, content)
        if len(list(path.parent.iterdir())) > 3:
            raise OSError(28, "No space left on device")

    played.apply(players.rename_player(played.id("Bo"), "Boris"))
    monkeypatch.setattr(folder, "write_draft", until_full)
    with pytest.raises(LeagueError, match="No space left"):
        site()
    assert files(published) == before


def test_drafts_that_a_power_cut_left_lose_a_hidden_name(played, shell, tmp_path, monkeypatch):
    with monkeypatch.context() as cut, pytest.raises(SystemError):
        cut.setattr(folder.SiteFolder, "_discard_drafts", lambda _: None)
        cut.setattr(folder.SiteContents, "as_saved", lambda _: (_ for _ in ()).throw(SystemError))
        shell.run("publish", tmp_path / "site")
    assert ">cy<" in everything_in(tmp_path / "site")
    shell.ok("edit-player", "Cy", "--private")
    assert ">cy<" not in everything_in(tmp_path / "site")
