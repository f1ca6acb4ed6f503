"""An import's questions and summary, worded for the command line."""

from collections.abc import Mapping

import click

from leaguemgr.importing.options import Answer, Question
from leaguemgr.importing.plan import Plan
from leaguemgr.importing.questions import offered_in_words
from leaguemgr.importing.summary import remarks
from leaguemgr.model.wording import quoted

_MOST_CASES, _MOST_SUGGESTIONS = 20, 10


def with_options(question: Question, command: click.Command) -> str:
    """The question, and the options that answer it."""
    lines = [f"{question.doubt} {_remedy(question)}".strip()]
    lines += [f"  {case}" for case in question.cases[:_MOST_CASES]]
    if (more := len(question.cases) - _MOST_CASES) > 0:
        lines.append(f"  There are {more:,} more.")
    params = {param.name: param for param in command.params}
    ways = [(_as_option(answer, params), answer.label) for answer in question.answers]
    if question.topic == "names":
        ways += [('--same "NAME=PLAYER"', "Accept one"), ("--different NAME", "Reject one")]
    if ways:
        lines += ["Answer with:", *(f"  {way:<23}  {label}" for way, label in ways)]
    return "\n".join(lines)


def _remedy(question: Question) -> str:
    """For an answer that isn't one of a few."""
    match question.topic:
        case "columns" if question.choices:
            example = " ".join(f"--column {role}=COLUMN" for role in question.choices)
            return f"Name the columns by header or number, as in {example}."
        case "given_columns":
            return "Check --column."
        case "date":
            other = " If that sheet holds no games, choose another with --sheet."
            return "Give one with --date, such as --date 2025-03-04." + other * bool(
                question.choices
            )
        case "encoding":
            return "Name the right one with --encoding, such as --encoding cp1250."
        case "players":
            return "If it does hold games, name its columns with --column."
        case _:
            return ""


def _as_option(answer: Answer, params: Mapping[str, click.Parameter]) -> str:
    param = params[answer.setting]
    match answer.value:
        case True:
            return param.opts[0]
        case False:
            return param.secondary_opts[0]
        case tuple(columns):
            return " ".join(f"{param.opts[0]} {role}={column}" for role, column in columns)
        case value:
            return f"{param.opts[0]} {value}"


def for_the_terminal(plan: Plan) -> list[str]:
    notes, encoding = remarks(plan)
    lines = [
        *dict.fromkeys(f"Columns: {layout.in_words()}." for _, layout in plan.reading.layouts),
        *notes,
    ]
    if encoding:
        lines.append(f"{encoding} If that looks wrong, import it with --encoding NAME instead.")
    if question := plan.whose_ratings:
        option = f'--column "federation_rating={question.choices[0]}"'
        lines.append(f"{question.doubt} If it is the federation's, import it with {option}.")
    if plan.may_be_rematches:
        lines.append(
            "These may be rematches. If they are, import it with --keep-duplicates instead:"
        )
        lines += [f"  {record.place}: {record.in_words()}" for record in plan.known]
    lines += [f"{quoted(name)} is taken to be {like}." for name, like in plan.same_as.items()]
    return lines + _not_counted(plan) + _suggested(plan)


def _not_counted(plan: Plan) -> list[str]:
    if plan.reading.options.fixtures == "none" or not plan.not_counted:
        return []
    lines = ["These match open fixtures, but don't count for them:"]
    for row, game in plan.not_counted[:_MOST_CASES]:
        offers = [offer for offer in row.offers if not offer.obstacle(row.record.result)]
        ways = " or ".join(f"`leaguemgr attach FILE {offer.id} {game}`" for offer in offers)
        lines.append(f"  {offered_in_words(row)}" + f" To count it, run {ways}." * bool(ways))
    if (more := len(plan.not_counted) - _MOST_CASES) > 0:
        lines.append(f"  There are {more:,} more.")
    return lines


def _suggested(plan: Plan) -> list[str]:
    lines = []
    if players := [each for each in plan.suggestions if each.name in plan.new_players]:
        lines.append("Possible duplicates, which `leaguemgr merge` can join:")
        lines += [f"  {quoted(a)} may be {quoted(b)}" for a, b, _ in players[:_MOST_SUGGESTIONS]]
        if (more := len(players) - _MOST_SUGGESTIONS) > 0:
            lines.append(f"  and {more} more, which `leaguemgr duplicates` lists")
    if any(each.rows_left_out for each in plan.suggestions):
        lines.append(
            'To add a row whose winner is misspelt, import again with --same "NAME=PLAYER".'
        )
    return lines
