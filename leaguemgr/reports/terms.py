"""The statistical terms, each in one plain sentence."""

RATING = "The best estimate of a player's strength. A ? means that it is still provisional."
RD = "Rating deviation: how uncertain the rating is. It shrinks with games and grows with absence."
VOLATILITY = "How fast a player's strength seems to be changing."
RANKED_ON = "What the order goes by: the rating less twice its RD, or the low end of its range."
ORDER = (
    "Ratings are only estimates, so points are taken off each rating to set the order. "
    "The more often you play, the less is taken off."
)
RANGE = "Where the player's true strength very likely lies: the rating give or take twice its RD."
EXPECTED = "The average score that the ratings predict, where a win is 100% and a draw 50%."
SCORED = "A win is 100% and a draw 50%. Among several sides, it is the average against each other."
COUNTED_AS = "The score as it was rated. A close win counts for less, and a close loss for more."
FINISHING_AHEAD = "In a game of several sides, finishing ahead of someone counts as beating them."
LOG_LOSS = "How far the forecasts were from the results. Lower is better; a coin toss scores 0.693."
PERFORMANCE = "The opponents' average rating, plus 400 for each win and less 400 for each loss."
