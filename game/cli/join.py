"""`blockdrop join`: a place in a room, in the window or for a bot."""

import argparse
import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.cli.common import add_mod_option, print_json, read_scenarios, registry_with, reporting, warn, within
from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND
from game.engine.errors import BadInput, printable, quote
from game.engine.folders import user_folder
from game.engine.reader import name_of
from game.engine.registry import Registry
from game.engine.scenario import to_data
from game.engine.timeline import Timeline
from game.net import address, limits, terms
from game.net.client import Client
from game.net.dial import dial
from game.net.link import Link
from game.net.live import Live
from game.net.messages import Setup, plain
from game.net.stand_in import StandIn
from game.storage.files import fresh_path, write_output

BROKEN_OFF = 1
PASSWORD = "BLOCKDROP_PASSWORD"
FAREWELL_SECONDS = 2


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    parser.add_argument("address", metavar="ADDRESS/ROOM", help=f"such as {address.EXAMPLE}")
    parser.add_argument("--name", default="", help="what the others see")
    parser.add_argument("--scenario", metavar="FILE", help="what to play, for the first to come")
    parser.add_argument(
        "--seats",
        metavar="N",
        type=within(int, 2, limits.MOST_SEATS),
        help="for the first to come; by default 2",
    )
    parser.add_argument("--bot", metavar="LEVEL", help="let a bot play one match, with no window")
    parser.add_argument("--record", metavar="OUT", type=Path, help="write the replay")
    parser.add_argument("--password", default=os.environ.get(PASSWORD, ""), help=f"or set {PASSWORD}")
    parser.add_argument("--spectate", action="store_true", help="watch, and take no seat")
    add_mod_option(parser)
    parser.add_argument("--no-mods", action="store_true", help="skip the mods folder and installed mods")
    parser.add_argument("--mute", action="store_true", help="never open a sound device")


def run(args: argparse.Namespace) -> int:
    """Checks everything that was asked for, and only then connects."""
    where = address.parse(args.address)
    for flag, text, longest in (
        ("--name", args.name, limits.LONGEST_NAME),
        ("--password", args.password, limits.LONGEST_PASSWORD),
    ):
        if len(text.strip()) > longest:
            raise BadInput(f"is longer than the limit of {longest} characters", source=flag)
    args.name, args.password = plain(args.name), plain(args.password, limits.LONGEST_PASSWORD)
    if args.record:
        _check_record(args.record, args.scenario)
    return _in_the_window(args, where) if args.bot is None else _as_a_bot(args, where)


def _check_record(path: Path, scenario: str | None) -> None:
    """It is too late to find out once the match has been played."""
    if path == Path("-"):
        raise BadInput("--record needs the name of a file, since the result goes to standard output")
    if scenario and os.path.realpath(path) == os.path.realpath(scenario):
        raise BadInput("--record would overwrite the scenario; choose another file", source=scenario)
    nearest = next(each for each in (path, *path.absolute().parents) if os.path.lexists(each))
    if os.path.isdir(nearest) == (nearest == path) or not os.access(nearest, os.W_OK):  # noqa: PTH112
        raise BadInput("cannot be written", source=str(path))


def _setup(args: argparse.Namespace, registry: Registry) -> Setup:
    if not args.scenario:
        game, mode = terms.modes_of(registry)[0]
        return terms.setup_for({"game": game.name, "mode": mode.name}, registry, args.seats)
    scenarios = read_scenarios(args.scenario, registry)
    with reporting(name_of(args.scenario)):
        if len(scenarios) != 1:
            raise BadInput(f"a room plays exactly one scenario, not {len(scenarios)}")
        scenario = scenarios[0][1].scenario
        if scenario.script:
            warn(f"{name_of(args.scenario)}: a room starts from the position, and leaves out the script")
        request = {"seed": scenario.seed, "countdown": scenario.countdown, **to_data(scenario)}
        return terms.setup_for(request, registry, args.seats)


def _in_the_window(args: argparse.Namespace, where: address.Address) -> int:
    # Imported here, so that a bot stays headless.
    from game.session.options import Options
    from game.ui.platform import launch
    from game.ui.shell.online.menu import OnlinePage

    app = launch.new_app(Options(tuple(args.mod), args.no_mods, mute=args.mute))
    with app.mods.blaming():
        setup = _setup(args, app.registry)
    app.push(page := OnlinePage(app, app.mods, app.saves, app.show))
    keep = partial(_write, args.record) if args.record else None
    page.join(where, name=args.name, password=args.password, setup=setup, plays=not args.spectate, keep=keep)
    return launch.run(app)


def _as_a_bot(args: argparse.Namespace, where: address.Address) -> int:
    registry = registry_with(args.mod)
    setup = _setup(args, registry)
    name = args.name or _bots_title(args.bot, registry)
    link = Link(name, args.password, setup, plays=not args.spectate)
    client = Client(link, registry, bot=args.bot)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    line = dial(link, where)
    try:
        with reporting(str(where)):
            live = _play(StandIn(client, _tell))
            result = live.timeline.match.result()
    except KeyboardInterrupt:
        if client.live and args.record:
            client.live.stop("Interrupted")
            _write(args.record, client.live.timeline)
        raise
    finally:
        client.leave()
        line.wait(FAREWELL_SECONDS)
        line.stop()
    if live.stopped:
        # Two bots on one machine stop in the same instant, and each must keep its own record.
        stem = f"{live.timeline.blueprint.game.name}-{os.getpid()}"
        path = args.record or fresh_path(user_folder() / "replays", stem, ".json")
        _tell(f"{where}: {live.stopped}")
        _write(path, live.timeline)
        _tell(f"its replay, up to tick {live.timeline.now}, is saved as {path}")
        return BROKEN_OFF
    print_json(result)
    if args.record:
        _write(args.record, live.timeline)
    return 0


def _bots_title(level: str, registry: Registry) -> str:
    """Which game is played may not be known yet, but some game must have that bot."""
    known: dict[str, str] = {}
    for game, mode in terms.modes_of(registry):
        known |= {part.name: part.title for part in game.parts_of("bot", mode) if part.name not in known}
        with suppress(BadInput):
            return plain(
                known[terms.bot_named(registry.blueprint({"game": game.name, "mode": mode.name}), level)]
            )
    raise BadInput(f"there is no bot {quote(level)}. Known: {', '.join(known)}", source="--bot")


def _play(stand_in: StandIn) -> Live:
    last = due = time.monotonic()
    while (live := stand_in.update((now := time.monotonic()) - last)) is None:
        last, due = now, max(due + 1 / TICKS_PER_SECOND, now)
        time.sleep(max(due - time.monotonic(), 0))
    return live


def _write(path: Path, timeline: Timeline) -> None:
    write_output(path, replay.record(timeline).dumps())


def _tell(text: str) -> None:
    print(f"blockdrop: {printable(text)}", file=sys.stderr)
