"""Competitions with open fixtures, for the games that are offered to them."""

from leaguemgr.league.changes import competitions, draws, entrants


def competition(club, name, kind, *who, day=None, list_name=None, **settings):
    """It is drawn, with the entrants seeded as given, or else Ann, Bo, Cy and Di."""
    club.apply(competitions.create_competition(name, kind, settings, list_name))
    found = club.league.competition_named(name).id
    sides = list(map(club.side, who or ("Ann", "Bo", "Cy", "Di")))
    club.apply(entrants.enter(found, sides, in_order=True))
    club.apply(draws.planned_draw(club.league, found, day))


def results(club, name):
    """Each fixture's, from its first side, or None."""
    state = club.league.competition(club.league.competition_named(name).id)
    played = map(state.played.get, (each.id for each in state.facts.fixtures))
    return [each and each.result.text for each in played]
