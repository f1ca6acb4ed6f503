"""A chart of ratings over time, with a choice of how far back it goes."""

from collections.abc import Callable

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, Item
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.figure import history_figure
from leaguemgr.reports.graph import Graph, Series, TimeSpan


class HistoryChart(Chart):
    def __init__(
        self, session: Session, title: str, empty: str, span: TimeSpan, *controls: Item
    ) -> None:
        choice = Choice("How far back", options=((each, each.title) for each in TimeSpan))
        choice.choose(span)
        super().__init__(session, title, empty, *controls, choice, dates=True)
        self.span = choice
        self.show_history(Graph(title, []))
        choice.currentIndexChanged.connect(lambda: self.show_history(*self._shown))

    def show_history(
        self,
        graph: Graph,
        value: str = "rating",
        detail: Callable[[Series, int], str] | None = None,
    ) -> None:
        """`value` and `detail` are as for `history_figure`."""
        self._shown = graph, value, detail
        self.draw(history_figure(graph.within(self.span.value), value, detail))
