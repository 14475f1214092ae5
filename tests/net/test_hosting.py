"""The files under packaging/, and finding a room on a network of the test's own."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from game.net import address
from game.net.client import Client
from game.net.dial import dial
from game.net.link import Link
from tests.support.namespaces import ADDRESSES, two_machines
from tests.support.network import Machine, registry, setup
from tests.support.relays import relay_here, until

PACKAGING = Path(__file__).parents[2] / "packaging"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def nginx(folder, relays):
    """Runs the shipped configuration, with only its ports and its certificate changed. Yields its address."""
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = (PACKAGING / "blockdrop-nginx.conf").read_text(encoding="utf-8")
    for shipped, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":7667 ": f":{relays[0].port} ",
        ":7668 ": f":{relays[1].port} ",
        "/etc/letsencrypt/live/play.example.org": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    spill = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {spill}\n{site} }}"
    (folder / "nginx.conf").write_text(whole, encoding="utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
        try:
            until(lambda: (folder / "pid").exists() or process.poll())
            assert process.poll() is None, (folder / "errors").read_text(encoding="utf-8")
            yield f"wss://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
def test_nginx_ends_tls_and_keeps_each_room_on_one_of_two_relays(tmp_path, monkeypatch):
    with ExitStack() as stack:
        relays = [stack.enter_context(relay_here()) for _ in range(2)]
        front, rules = stack.enter_context(nginx(tmp_path, relays)), setup(countdown=1, rules={"height": 8})

        def enter(room):
            link = Link("Ann", setup=rules)
            stack.callback(dial(link, address.parse(f"{front}/{room}")).stop, 5)
            until(lambda: link.is_up or link.ended)
            return link

        assert enter("a").ended.startswith("its certificate is not trusted")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        players = []
        for number in range(30):
            players += [
                Machine(Client(enter(f"{name}{number}"), registry()), None) for name in ("room", "ROOM")
            ]
            if all(each.relay.rooms for each in relays):
                break
        rooms = [list(each.relay.rooms.values()) for each in relays]
        assert all(rooms) and {len(room.members) for room in rooms[0] + rooms[1]} == {2}
        players, last = [players[0].mash(1), players[1], players[-2].mash(2), players[-1]], time.monotonic()

        def play():
            nonlocal last
            seconds, last = time.monotonic() - last, time.monotonic()
            for each in players:
                each.frame(seconds)
                if each.keys and each.live and each.live.timeline.now > 60:
                    each.live.give_up(0)

        until(lambda: all(each.is_done for each in players), play)
        assert players[0].replay == players[1].replay != players[2].replay == players[3].replay
        assert [each.live.stopped for each in players] == [""] * 4
        gone = rooms[0][0].name
        relays[0].work.stop(5)
        assert enter(gone).is_up and gone in relays[1].relay.rooms


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_service_file(tmp_path):
    text = (PACKAGING / "blockdrop-relay@.service").read_text(encoding="utf-8")
    assert "ExecStart=/opt/blockdrop/bin/blockdrop serve --port %i" in text
    unit = tmp_path / "blockdrop-relay@7667.service"
    unit.write_text(text.replace("/opt/blockdrop/bin/blockdrop", sys.executable), encoding="utf-8")
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0 and unit.name not in verdict.stderr, verdict.stderr


HOST = """
from game.net import nearby
hosting = nearby.Hosting("ann", nearby.interfaces())
hosting.notice = nearby.Notice("Ann", "Versus", "1/2", "open")
input()
hosting.close()
"""
SEEKER = """
from game.net import nearby
from tests.support.relays import until
search = nearby.Search(nearby.interfaces())
(room,) = until(lambda: search.rooms)
print(room.address, room.notice.host, room.notice.seats, room.is_current, flush=True)
until(lambda: not search.rooms)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs network namespaces")
def test_a_room_is_found_from_another_machine_and_goes_when_it_is_closed():
    env = {key: value for key, value in os.environ.items() if key != address.ONLY_ON}
    pipes = {"env": env, "text": True, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        two_machines() as (first, second),
        subprocess.Popen([*first, sys.executable, "-c", HOST], **pipes) as host,
        subprocess.Popen([*second, sys.executable, "-c", SEEKER], **pipes) as seeker,
    ):
        assert seeker.stdout.readline() == f"ws://{ADDRESSES[0]}:7667/ann Ann 1/2 True\n"
        host.communicate("\n")
        assert seeker.wait() == 0
