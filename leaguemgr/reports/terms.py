"""The statistical terms, each in one plain sentence."""

RATING = "The best estimate of a player's strength. A ? means that it is still provisional."
RD = "Rating deviation: how uncertain the rating is. It shrinks with games and grows with absence."
VOLATILITY = "How fast a player's strength seems to be changing."
ORDER = (
    "Ranks go by the low end of the likely range: the small figure at the left of each bar. "
    "Playing more narrows the range, so a regular can stand above somebody rated higher."
)
AT_LEAST = (
    "Ranks go by “at least”, which is a cautious estimate. "
    "More games bring it closer to the rating."
)
RANGE = "Where the player's true strength very likely lies: the rating give or take twice its RD."
EXPECTED = "The average score that the ratings predict, where a win is 100% and a draw 50%."
SCORED = "A win is 100% and a draw 50%. Among several sides, it is the average against each other."
COUNTED_AS = "The score as it was rated. A close win counts for less, and a close loss for more."
FINISHING_AHEAD = "In a game of several sides, finishing ahead of someone counts as beating them."
LOG_LOSS = "How far the forecasts were from the results. Lower is better; a coin toss scores 0.693."
PERFORMANCE = "The opponents' average rating, plus 400 for each win and less 400 for each loss."


def stands_below(player: str, low: float, other: str, rating: float, their_low: float) -> str:
    """Why a player stands below another who is rated lower."""
    return (
        f"{other} stands higher with a lower rating, {rating:.0f}, because that rating is more "
        f"certain. Ranks go by the low end of the likely range: {their_low:.0f} for {other}, and "
        f"{low:.0f} for {player}. Playing more often narrows the range."
    )
