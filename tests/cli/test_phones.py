"""`serve` in a process of its own, and `inbox`."""

import os
import signal
import socket

import pytest

from tests.phones import Sender
from tests.web.crowd import Crowd, recorded
from tests.web.phone import Phone
from tests.web.serving import serve_command


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signals between processes")
def test_serve_is_for_this_computer_unless_told_and_stops_cleanly(club, path, tmp_path):
    with serve_command(path, tmp_path, "--port", 0) as (process, link):
        assert "Waiting" in Phone(link, "Ann").tap("Singles", "Bo", "I won", "Send").text
        process.send_signal(signal.SIGINT)
        said, errors = process.stdout.read(), process.stderr.read()
        assert (process.wait(), errors) == (0, "")
    assert "Only this computer can open that link. For phones" in said and "--host" in said


def test_serve_refuses_an_address_or_port_that_it_cant_have(club, shell):
    assert "isn't one of this computer's addresses" in shell.refusal("serve", "--host", "0.0.0.0")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refusal = shell.refusal("serve", "--port", port)
    assert f"on port {port} of 127.0.0.1" in refusal and "unknown error" not in refusal


def test_each_result_counts_once_and_none_is_lost_to_a_kill(club, shell, path, tmp_path):
    crowd = Crowd([f"Player {number}" for number in range(8)], each=4, seed=1)
    club.add(*crowd.names)
    acknowledged, lost = crowd.through_a_kill(path, tmp_path)
    assert (acknowledged >= 16, lost, bool(crowd.retries)) == (True, [], True)
    shell.ok("inbox", "--accept-all")
    assert recorded(path) == crowd.expected


def test_the_inbox_is_listed_and_decided_by_command(club, shell):
    phones = Sender(club)
    for game in (("Ann", "Bo"), ("Bo", "Ann"), ("Cy", "Di", "3-1"), ("Di", "Cy", "L")):
        phones.send(*game)
    assert [
        (row["id"], row["result"], row["senders"], row["state"]) for row in shell.json("inbox")
    ] == [
        (1, "Ann beat Bo", "Ann", "⚠ Conflict"),
        (2, "Bo beat Ann", "Bo", "⚠ Conflict"),
        (3, "Cy beat Di 3-1", "Cy and Di", "Agreed"),
    ]
    assert "Conflict" in shell.ok("inbox", "--accept-all").stdout
    assert "isn't in the inbox" in shell.refusal("inbox", "--accept", 10**30)
    assert "only one" in shell.refusal("inbox", "--accept", 1, "--reject", 2)
    shell.ok("inbox", "--reject", 1)
    assert "Bo sent it by phone" in shell.ok("inbox", "--accept", 2).stdout
    assert (phones.games, shell.json("inbox")) == (["Cy beat Di 3-1", "Bo beat Ann"], [])


def test_a_result_is_recorded_apart_from_a_like_game_only_if_they_played_again(club, shell):
    phones = Sender(club)
    for game in (("Ann", "Bo", "3-1"), ("Bo", "Ann", "L"), ("Cy", "Di")):
        phones.send(*game)
    club.play(f"{club.league.today:%m-%d}", "Ann", "Bo", "3-1")
    for report in (1, 2):
        refusal = shell.refusal("inbox", "--apart", report)
        assert "Game 1 says that Ann beat Bo 3-1." in refusal and "--yes" in refusal
    shell.ok("inbox", "--apart", 3)
    shell.ok("inbox", "--apart", 1, "--yes")
    assert phones.games == ["Ann beat Bo 3-1", "Cy beat Di", "Ann beat Bo 3-1"]
