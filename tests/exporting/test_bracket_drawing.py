from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from leaguemgr.exporting.bracket_drawing import BracketColours, BracketDrawing
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.competitions import bracket_report
from tests.wall import FIVE_SETS, LONG_NAME, Cup, names

pytestmark = pytest.mark.usefixtures("qapp")
COLOURS = BracketColours(*map(QColor, ("white", "grey", "silver", "#004400", "red")))


def box_of(drawing, tie):
    upper, lower = next(each.seats for each in drawing._placed if each.tie is tie)
    return upper.united(lower)


@pytest.fixture
def bracket(club):
    cup = Cup(club.league, "knockout", [LONG_NAME, *names(21)], pairs=True, third_place="yes")
    return bracket_report(club.league, cup.draw().play(FIVE_SETS).state)


@pytest.mark.parametrize("width", [900, 5000])
def test_ties_stay_apart_and_within_the_size_and_can_be_found(bracket, width):
    drawing = BracketDrawing(bracket, QFont(), width)
    ties = [*(tie for round in bracket.rounds for tie in round.ties), bracket.third_place]
    boxes = [box_of(drawing, tie) for tie in ties]
    assert drawing.size.width() <= width
    assert all(map(QRectF(QPointF(), drawing.size).contains, boxes))
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert all(drawing.tie_at(box.center()) is tie for box, tie in zip(boxes, ties, strict=True))
    assert drawing.tie_at(QPointF(0, 0)) is None


def test_it_paints_in_the_colours_given_and_only_winners_are_filled(bracket):
    drawing = BracketDrawing(bracket, QFont())
    image = QImage(drawing.size.toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        drawing.paint(painter, COLOURS)
    box = box_of(drawing, bracket.rounds[0].ties[1])
    corners = box.topRight() + QPointF(-3, 3), box.bottomRight() + QPointF(-3, -3)
    assert [image.pixelColor(at.toPoint()).name() for at in corners] == ["#004400", "#000000"]


def test_a_bracket_that_is_not_drawn_takes_no_room():
    assert BracketDrawing(Bracket("Cup", []), QFont()).size.height() <= 1
