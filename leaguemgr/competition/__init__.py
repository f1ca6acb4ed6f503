"""Who plays whom, and how ties are broken. Pure computation.

The caller stores entrants, absences and fixtures, passes them in as `facts.Facts`, and derives
everything else. `kinds.rules_for(type, settings)` reads the settings' text and gives the rules:

    rules.draw(facts, day)        the fixtures to add: the next round, cycle or stage
    rules.table(facts)            rows, best first in each group; `table.why` compares two
    rules.advance(facts, day)     the fixtures to add after any result, as winners move on
    rules.affected(facts, fixture)  the fixtures to take back if this new result is stored
    rules.breaches(facts, fixture)  the rules that a pairing made by hand would break
    rules.points.check(fixture)   refuses a result that can't be scored

A new entrant belongs to `rules.joining_round` and an absence to `rules.next_round`. A draw replaces
the fixtures that `rules.superseded` gives, and a club night's needs `facts.background`.
Some types have more: `Ladder.challenge`, `Boxes.table_of`, `bracket.bracket`, `chart.chart` and
`handicap.head_start`. A refusal is a `facts.CompetitionError`, which says what to do.
"""
