"""The key, the address, what is served, and the limits."""

import logging
import re
import socket
from contextlib import ExitStack
from datetime import timedelta
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from leaguemgr.league.changes import federation, players
from leaguemgr.league.changes.nights import attendance
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import FederationDetails
from leaguemgr.service.phones import addresses
from leaguemgr.service.phones.choices import PhoneChoices
from leaguemgr.service.preferences import Preferences
from leaguemgr.web import connections
from leaguemgr.web.rate_limit import Rate, RateLimit
from leaguemgr.web.server import PhoneServer
from tests.phones import draw_cup
from tests.systems import moves_an_open_file
from tests.web.phone import Phone
from tests.web.serving import KEY, pair, start_night

PAGES = ("", "who", "game", "check", "send", "check-in", "check-out", "style.css", "live.js")


def connect(link):
    url = urlsplit(link)
    return socket.create_connection((url.hostname, url.port), timeout=30)


def is_closed(connection):
    try:
        return not connection.recv(1)
    except ConnectionError:
        return True


def test_nothing_is_served_without_the_key(served, ann):
    root = served.link.removesuffix(f"{KEY}/")
    keys = ("", f"{KEY[:-1]}/", f"{KEY}0/", f"{KEY.upper()}/", "%C3%A9/", f"x/../{KEY}/")
    answers = [
        ann.request(method, f"{root}{key}{page}")
        for key in keys
        for page in PAGES
        for method in ("get", "post")
    ]
    assert {page.status for page in answers} == {404}
    for page in {page.source: page for page in answers}.values():
        assert "This link isn't in use" in page.text
        assert not re.search(r"Ann|Bo\b|Café", page.source)


def test_the_key_is_128_random_bits_kept_with_the_user_and_can_be_replaced(served, path):
    choices = PhoneChoices(Preferences(), served.league.club.uid)
    served.server.use_key(key := choices.key())
    assert len(bytes.fromhex(key)) == 16
    assert key == choices.key() != PhoneChoices(Preferences(), "another league").key()
    ann = Phone(served.server.link, "Ann")
    ann.tap("Singles", "Bo", "I won", "Send")
    served.accept_all()
    assert key.encode() in Preferences().path.read_bytes()
    assert not any(key.encode() in each.read_bytes() for each in path.parent.rglob("*.league"))
    served.server.use_key(choices.key(replace=True))
    assert (ann.home().status, Phone(served.server.link).home().status) == (404, 200)
    assert choices.key() != key


def test_the_key_is_in_no_page_header_log_or_cache(served, ann, caplog, capfd, monkeypatch):
    caplog.set_level(logging.DEBUG)
    ann.tap("Singles", "Bo", "I won", "Send")
    for page in (*PAGES, "nothing", "who/"):
        ann.request("get", served.link + page)
    monkeypatch.setattr(served.server.desk, "receipts", lambda _: 1 / 0)
    assert (ann.home().status, ann.page.source) == (500, "Internal Server Error")
    served.server.stop()
    for page in ann.seen:
        assert KEY not in f"{page.headers}{page.source}"
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["Referrer-Policy"] == "same-origin"
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "//" not in page.source or page.address.endswith("live.js")
    assert "ZeroDivisionError" in caplog.text
    assert KEY not in caplog.text + "".join(capfd.readouterr())


def test_it_listens_on_one_address_and_only_on_one_of_this_computers(served, monkeypatch):
    (listening,) = served.server._server.servers if Phone(served.link).home() else ()
    assert [each.getsockname()[0] for each in listening.sockets] == ["127.0.0.1"]
    monkeypatch.setattr(socket, "socket", None)
    for ip in ("0.0.0.0", "", "::", "203.0.113.7", "example.invalid"):
        with pytest.raises(LeagueError, match=r"isn't one of this computer's.*127\.0\.0\.1"):
            PhoneServer(served.service, KEY, ip)


def test_addresses_are_listed_without_connecting_and_a_public_one_is_never_first(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    assert addresses.LOOPBACK in [each.ip for each in addresses.own_addresses()]
    listed = ("93.184.0.1", "169.254.3.4", "127.0.0.1", ("fe80::1", 0, 2), "192.168.1.20")
    adapter = SimpleNamespace(nice_name="Wi-Fi", ips=[SimpleNamespace(ip=ip) for ip in listed])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert [each.in_words() for each in addresses.own_addresses()] == [
        "192.168.1.20 (Wi-Fi)",
        "127.0.0.1 (this computer only)",
        "93.184.0.1 (Wi-Fi, open to the internet)",
        "169.254.3.4 (Wi-Fi)",
    ]


def everything_seen(served):
    ann = Phone(served.link, "Ann")
    ann.tap("Singles")
    return "".join(page.source for page in ann.seen)


@pytest.mark.parametrize("how", ["checked out", "night left unfinished"])
def test_a_private_player_is_named_only_while_checked_in(served, how):
    club = served.club
    club.add("Zebedee")
    club.apply(players.set_private(zebedee := club.id("Zebedee"), True))
    draw_cup(club, "round-robin", ("Ann", "Zebedee"))
    assert "Zebedee" not in (seen := everything_seen(served)) and "Member " in seen
    club.clock[0] += timedelta(days=1)
    start_night(club, "Ann", "Zebedee")
    pair(club)
    own = Phone(served.link, "Zebedee")
    own.tap("Send the result", "I won", "Send")
    served.accept_all()
    assert re.search(
        "Tonight's table.*Zebedee.*Zebedee beat Ann", Phone(served.link, "Ann").page.text
    )
    if how == "checked out":
        club.apply(attendance.check_out(zebedee))
    else:
        club.clock[0] += timedelta(days=2)
    assert "Zebedee" not in everything_seen(served) + own.home().source
    assert "Who are you?" in own.page.text


def test_no_tag_id_birth_year_log_or_file_is_served(served):
    club = served.club
    club.apply(players.set_tags(2, ["Junior"]))
    club.apply(players.rename_player(2, "Bob"))
    club.apply(federation.set_federation_details({2: FederationDetails("FED-77", 2011, 1432)}))
    draw_cup(club)
    seen = everything_seen(served)
    assert not re.search(r"Junior|FED-77|\b(2011|1432|Bo)\b|Renamed", seen)
    assert not re.search(r'(with|fixture)=\d{1,9}\b|"member" value="\d{1,9}"', seen)
    ann = Phone(served.link, "Ann")
    for page in ("home.html", "../../pyproject.toml", "%2e%2e/website/style.css", "log"):
        assert ann.request("get", served.link + page).status == 404


@moves_an_open_file
def test_a_result_that_cant_be_saved_is_said_so_without_the_files_name(served, path):
    ann = Phone(served.link, "Ann")
    path.rename(path.with_suffix(".moved"))
    page = ann.tap("Singles", "Cy", "I won", "Send")
    assert (page.status, "Not saved" in page.text, ".league" in page.source) == (503, True, False)


def test_names_stay_text(served):
    name = "<script>x</script>\"'&{{7*7}}"
    served.club.apply(players.rename_player(2, name))
    start_night(served.club, name, "Ann", courts="<i>1,<i>2")
    pair(served.club)
    phones = [Phone(served.link, each) for each in ("Ann", name)]
    assert f"{name} beat Ann" in phones[0].tap("Send the result", f"{name} won", "Send").text
    served.accept_all()
    phones[1].home()
    phones[1].go("get", f"{served.link}who", [("find", '"><script>x')])
    assert not any(re.search("<script>|<i>", page.source) for p in phones for page in p.seen)


def test_a_score_is_only_numbers(served, ann):
    method, address, fields = ann.tap("Singles", "Bo", "I won").control("Send")
    fields = [*(each for each in fields if each[0] != "we"), ("them", "1")]
    for score in ("3 (Bo cheated)", "-1", "1e3", "٣", "1000", "½", ""):
        assert "whole number" in ann.go(method, address, [*fields, ("us", score)]).text
    assert served.waiting == []


def test_a_member_can_send_only_their_own_game(served):
    draw_cup(served.club)
    form = Phone(served.link, "Ann").tap("Send the result", "I won").control("Send")
    assert (Phone(served.link, "Bo").go(*form).status, Phone(served.link).go(*form).status) == (
        409,
        403,
    )
    assert served.waiting == []


def test_a_foreign_host_or_origin_is_refused(served, ann):
    form, own = ann.tap("Singles", "Bo", "I won").control("Send"), urlsplit(served.link).netloc
    for headers in (
        *({"Host": host} for host in ("elsewhere.invalid", "127.0.0.1", f"{own}.invalid")),
        *({"Origin": each} for each in ("http://elsewhere.invalid", "null", "http://127.0.0.1:1")),
    ):
        assert ann.request(*form, **headers).status == 403
        assert ann.request("get", served.link, **headers).status == 403
    assert served.waiting == []
    assert ann.request(*form, Origin=f"http://{own}").status == 303


def test_what_is_too_large_is_refused_without_being_read(served, ann):
    send = f"{served.link}send"
    assert ann.request("post", send, Content_Length="1000000000").status == 413
    assert ann.request("post", send, Transfer_Encoding="chunked").status == 411
    assert ann.request("get", f"{served.link}who?find={'a' * 3000}").status == 414
    with connect(served.link) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX: " + b"a" * 20_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_asking_too_often_is_refused_for_that_asker_and_for_a_while(served, ann, monkeypatch):
    now = [0.0]
    limit = RateLimit(Rate(2, 1), lambda: now[0])
    monkeypatch.setattr(served.server._pages, "_limit", limit)
    form = ann.tap("Singles", "Bo", "I won").control("Send")
    assert [ann.request(*form).status for _ in range(2)] == [303, 429]
    assert Phone(served.link, "Cy").tap("Singles", "Di", "I won", "Send").status == 200
    now[0] += 1
    assert ann.request(*form).status == 303
    monkeypatch.setattr(served.server._gate, "_limit", limit)
    assert [ann.home().status for _ in range(3)] == [200, 200, 429]


def test_slow_connections_give_way_to_a_real_phone_and_are_cut_off(served, ann, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 3)
    with ExitStack() as stack:
        slow = [stack.enter_context(connect(served.link)) for _ in range(3)]
        assert ann.home().status == 200
        assert is_closed(slow[0])
        monkeypatch.setattr(connections, "LONGEST_SECONDS", 0.01)
        assert is_closed(stack.enter_context(connect(served.link)))


def test_it_stops_with_the_league_even_in_the_middle_of_a_request(served, ann, caplog):
    url = urlsplit(served.link)
    with connect(served.link) as unfinished:
        head = f"POST {url.path}send HTTP/1.1\r\nHost: {url.netloc}\r\nContent-Length: 9\r\n\r\n"
        unfinished.sendall(head.encode())
        ann.home()
        served.service.close()
        assert is_closed(unfinished)
    assert (served.server._thread.is_alive(), caplog.text) == (False, "")
    assert not PhoneServer(served.service, KEY, "127.0.0.1", url.port)._thread.is_alive()
