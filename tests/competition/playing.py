"""Playing competitions through as a caller would, and reading the recorded Swiss tournaments."""

from datetime import date

from leaguemgr.competition.facts import Absence, Away, Entrant, Facts, Fixture, State

DAY = date(2026, 1, 6)
FORFEITS = {"+-": State.SECOND_FORFEITED, "-+": State.FIRST_FORFEITED, "--": State.BOTH_FORFEITED}


def field(count):
    return Facts([Entrant(number, number) for number in range(1, count + 1)])


def stored(facts, fixtures):
    start = max((each.id for each in facts.fixtures), default=0) + 1
    added = [each._replace(id=id) for id, each in enumerate(fixtures, start)]
    return facts._replace(fixtures=[*facts.fixtures, *added])


def changed(facts, fixture):
    return facts._replace(fixtures=[fixture if f.id == fixture.id else f for f in facts.fixtures])


def joined(facts, number, seed):
    return facts._replace(entrants=[*facts.entrants, Entrant(number, seed, facts.next_round)])


def withdrawn(facts, number):
    entrants = [e._replace(withdrawn=True) if e.number == number else e for e in facts.entrants]
    return facts._replace(entrants=entrants)


def won(fixture, score):
    return fixture._replace(state=State.PLAYED, score=score)


def favourite(fixture):
    return float(fixture.entrants[0] < fixture.entrants[1])


def played(facts, score=favourite):
    return facts._replace(fixtures=[won(f, score(f)) if f.is_open else f for f in facts.fixtures])


def next_round(rules, facts, score=favourite):
    return played(stored(facts, rules.draw(facts, DAY)), score)


def game(first, second, *figures, round=1):
    fixture = Fixture(round, ((first,), (second,)), group=1, figures=figures)
    lead = fixture.sets_won(0) - fixture.sets_won(1)
    return won(fixture, 0.5 if lead == 0 else float(lead > 0))


def written(fixtures):
    return " ".join("-".join(map(str, each.entrants)) for each in fixtures)


def order(table):
    return [row.entrant for row in table]


def recorded(path):
    lines = [line for line in path.read_text().splitlines() if line.startswith("001")]
    cells = {
        (int(line[4:8]), round): (int(line[at : at + 4]), line[at + 5], line[at + 7])
        for line in lines
        for round, at in enumerate(range(91, len(line), 10), 1)
    }
    fixtures, absences = [], []
    for (number, round), (opponent, colour, result) in cells.items():
        if result == "U":
            fixtures.append(Fixture(round, ((number,),), State.BYE))
        elif not opponent:
            absences.append(Absence(number, round, Away.HALF_BYE if result == "H" else Away.ABSENT))
        elif colour == "w":
            state = FORFEITS.get(result + cells[opponent, round][2], State.PLAYED)
            score = {"1": 1, "=": 0.5}.get(result, 0)
            fixtures.append(Fixture(round, ((number,), (opponent,)), state, score=score))
    return field(len(lines))._replace(fixtures=fixtures, absences=absences)
