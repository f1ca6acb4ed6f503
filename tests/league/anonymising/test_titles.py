"""A cup or a court may be called after a member."""

from leaguemgr.league.anonymising.anonymise import anonymise
from leaguemgr.league.changes import competitions, entrants, many_players
from leaguemgr.league.changes.nights import playing
from leaguemgr.league.privacy import as_published
from leaguemgr.model.events.players import TagsChanged
from tests.evening import Evening


def anonymised(club, name):
    player = club.id(name)
    anonymise(club.league, player)
    return club.league.player(player).name


def test_competitions_lose_the_name_and_stay_apart(club, traces, shell):
    club.add("Zelda Quill")
    for name in ("Zelda Quill Cup", "Quill Cup", "Spring Cup", "Zelda Shield"):
        club.apply(competitions.create_competition(name, "knockout"))
    club.apply(entrants.enter(1, [club.side("Zelda Quill")]))
    club.apply(competitions.amend_competition(3, settings={"name": "Quill Vase"}))
    club.apply(competitions.delete_competition(4))
    label = anonymised(club, "Zelda Quill")
    names = [each.name for each in club.league.competitions.all()]
    assert names == [f"{label} Cup", f"{label} Cup (2)", f"{label} Vase"]
    assert traces("Zelda", "Quill") == []
    shell.ok("check")


def test_courts_lose_the_name_and_the_night_goes_on(club, traces, shell):
    club.add("Zelda Quill")
    evening = Evening(club, 2)
    courts = "Zelda, Quill, Hall, The table given by the family of Quill"
    club.apply(competitions.amend_competition(evening.id, settings={"courts": courts}))
    club.apply(playing.move_to_court(evening.pair()[0].id, 2))
    label = anonymised(club, "Zelda Quill")
    names = (label, f"{label} (2)", "Hall", "The table given by the family of Anonymo")
    assert evening.night.rules.courts.names == names
    assert traces("Zelda", "Quill") == []
    shell.ok("check")


def test_the_published_log_holds_no_tag_that_was_given_to_many(played):
    played.close()
    everybody = list(played.league.players.names())
    played.apply(many_players.edit_players(everybody, many_players.PlayerEdits(["unpaid"])))
    entries = as_published(played.league).log.since_close_before(played.league.club.closed_through)
    tagged = [e for entry in entries for e in entry.events if isinstance(e, TagsChanged)]
    assert [each.tags for each in tagged] == [()]
