"""What a report shows its reader."""

from leaguemgr.reports.table import For


def shown(table, *keys):
    """The texts in the columns with these keys, row by row. One key gives a plain list."""
    # Where two columns share a key, the one for people.
    by_key = {column.key: column for column in (*table.columns, *table.columns_for(For.PEOPLE))}
    rows = [tuple(by_key[key].full_text(row) for key in keys) for row in table.rows]
    return [row[0] for row in rows] if len(keys) == 1 else rows


def grid(table):
    """Every cell."""
    columns = table.columns_for(For.PEOPLE)
    return [[column.full_text(row) for column in columns] for row in table.rows]


def titled(document):
    return {block.title: block for block in document.blocks if hasattr(block, "title")}
