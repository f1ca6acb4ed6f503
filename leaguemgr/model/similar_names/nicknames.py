"""Common English short names that aren't just the start of the full one."""

_FAMILIES = """
    alexander sandy sasha, andrew andy drew, anthony tony, catherine cathy kate katie,
    charles charlie chuck, christopher kit, daniel danny, david dave, deborah debbie,
    edward eddie ed ted ned, elizabeth liz lizzie beth betty, francis frank, frederick freddie,
    gerald gerry jerry, henry harry hank, james jim jimmy jamie, jennifer jenny, john johnny jack,
    joseph joe joey, katherine kathy kate katie, kenneth kenny, lawrence larry,
    margaret maggie meg peggy, matthew matty, michael mike mick mickey, nicholas nick nicky,
    patricia trish tricia, patrick paddy, rebecca becky becca, richard dick rick ricky richie,
    robert bob bobby robbie, ronald ronnie, samuel sammy, stephen steve, susan sue susie,
    terence terry, thomas tom tommy, victoria vicky, william bill billy liam
"""


def full_names() -> dict[str, list[str]]:
    """What each nickname can be short for."""
    found: dict[str, list[str]] = {}
    for full, *nicknames in map(str.split, _FAMILIES.split(",")):
        for nickname in nicknames:
            found.setdefault(nickname, []).append(full)
    return found
