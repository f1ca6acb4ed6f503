"""Publishing a club's ten years, and then one more week, from the command line."""

from statistics import median

from tests.benchmarks.bench import process, report, report_ratio
from tests.benchmarks.histories import SIZES

HEAVIEST_KB = 120


def run(bench):
    runs = [afresh_and_again(bench) for _ in range(3)]
    check, afresh, again = (median(each[index] for each in runs) for index in range(3))
    report_ratio("Publish ten club years, against the `check` command", afresh, check, 4)
    report_ratio("Publish one more week, against the `check` command", again, check, 1.5)
    heaviest = max(path.stat().st_size for path in runs[0][3].rglob("*.html")) / 1000
    goal = f"at most {HEAVIEST_KB} KB"
    report("Heaviest page, club", f"{heaviest:.0f} KB", goal, heaviest <= HEAVIEST_KB)


def afresh_and_again(bench):
    league, site, fresh = bench.league(SIZES["club"]), bench.new_path(), bench.new_path()
    command("reopen", league)
    command("publish", league, site)
    command("close", league)
    times = (
        command("check", league),
        command("publish", league, fresh),
        command("publish", league, site),
    )
    assert contents(site) == contents(fresh)
    return *times, site


def command(*arguments):
    return process("-m", "leaguemgr", *arguments)[0]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}
