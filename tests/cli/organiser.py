"""Short ways for tests to run a competition called Cup by command."""

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


class Organiser:
    def __init__(self, shell):
        self.shell = shell

    def start(self, kind, size, *settings, draw=True):
        """The entrants are seeded in the order of NAMES."""
        self.shell.ok("competition", "Cup", "--type", kind, *settings)
        self.do("enter", *NAMES[:size], "--in-order")
        if draw:
            self.do("draw", "--date", "2025-01-07")

    def do(self, command, *arguments):
        return self.shell.ok(command, "Cup", *arguments).stdout

    def fixtures(self, *options):
        return self.shell.json("fixtures", "Cup", *options)

    def pairings(self, *options):
        return [" v ".join(f["first"] + f["second"]) for f in self.fixtures(*options)]

    def between(self, one, other):
        """Their latest fixture."""
        return [f for f in self.fixtures() if {*f["first"], *f["second"]} == {one, other}][-1]

    def beat(self, winner, loser, *options):
        fixture = self.between(winner, loser)
        result = "1-0" if fixture["first"] == [winner] else "0-1"
        return self.shell.ok("result", fixture["id"], result, *options).stdout

    def play_all(self, best=min):
        """Each open fixture is won 3-1, by default by the name that comes first."""
        while to_play := [f for f in self.fixtures() if f["state"] == "to play"]:
            for each in to_play:
                first_wins = best(each["first"], each["second"]) == each["first"]
                self.shell.ok("result", each["id"], "3-1" if first_wins else "1-3")

    def table(self, *keys):
        rows = self.shell.json("table", "Cup")
        return [(row["player"], *map(row.get, keys)) if keys else row["player"] for row in rows]
