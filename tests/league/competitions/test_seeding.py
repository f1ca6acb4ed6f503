"""Entrants are seeded by rating, or their starting or federation rating, and then by name."""

from leaguemgr.league.changes.federation import set_federation_details
from leaguemgr.league.changes.players import set_start
from leaguemgr.league.competitions.seeding import seeding_keys
from leaguemgr.model.federation import FederationDetails
from leaguemgr.model.players import Start


def rate(club, **ratings):
    details = {club.id(n): FederationDetails(federation_rating=r) for n, r in ratings.items()}
    club.apply(set_federation_details(details))


def seeded(club, *sides):
    keys = seeding_keys(club.league, 1, dict(enumerate(map(club.side, sides))))
    return [sides[at] for at in sorted(keys, key=keys.get)]


def test_a_federation_rating_stands_in_for_a_starting_rating(club):
    rate(club, Ann=1400, Cy=2200, Di=1900)
    club.apply(set_start(club.id("Cy"), Start(1600)))
    assert seeded(club, "Ann", "Bo", "Cy", "Di") == ["Di", "Cy", "Bo", "Ann"]
    assert seeded(club, "Bo+Cy", "Ann+Di") == ["Ann+Di", "Bo+Cy"]


def test_it_counts_only_until_the_player_is_rated(club):
    rate(club, Bo=2200, Di=1550)
    club.play("03-04", "Ann", "Bo")
    assert seeded(club, "Ann", "Bo", "Cy", "Di") == ["Bo", "Di", "Ann", "Cy"]
    club.close()
    assert seeded(club, "Ann", "Bo", "Cy", "Di") == ["Ann", "Di", "Cy", "Bo"]


def test_one_on_another_scale_only_orders_the_newcomers(club):
    rate(club, Bo=3.5, Cy=4.25)
    club.apply(set_start(club.id("Di"), Start(1400)))
    assert seeded(club, "Ann", "Bo", "Cy", "Di") == ["Cy", "Bo", "Ann", "Di"]


def test_entering_uses_it(shell):
    shell.add("Ann")
    shell.ok("add-player", "Bo", "--federation-rating", "1900")
    shell.ok("competition", "Cup", "--type", "knockout")
    shell.ok("enter", "Cup", "Ann", "Bo")
    shell.ok("draw", "Cup")
    assert shell.json("fixtures", "Cup")[0]["first"] == ["Bo"]
