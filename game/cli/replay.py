"""`blockdrop replay`: checks, shows and exports recorded games."""

import argparse
import math
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from game.cli.common import add_mod_option, print_json, registry_with, reporting, warn, within
from game.engine import replay
from game.engine.clock import TICKS_PER_SECOND, clock_text
from game.engine.errors import BadInput
from game.engine.reader import STANDARD_INPUT, name_of
from game.storage.files import write_output

MOST_FRAMES = 20_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Declares the arguments."""
    verbs = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add_verb(
        name: str, summary: str, verb: Callable[[argparse.Namespace], int]
    ) -> argparse.ArgumentParser:
        command = verbs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        command.set_defaults(verb=verb)
        command.add_argument("file", metavar="FILE", help="a replay; - for standard input")
        add_mod_option(command)
        return command

    add_verb("verify", "play a replay without a window, check it and print its result", _verify)
    watch = add_verb("watch", "open a replay in the viewer", _watch)
    watch.add_argument("--mute", action="store_true", help="never open a sound device")
    export = add_verb("export", "make an animated GIF of a replay; it needs no display", _export)
    for command in (watch, export):
        command.add_argument("--no-mods", action="store_true", help="skip the mods folder and installed mods")
    export.add_argument("out", metavar="OUT", nargs="?", type=Path, help="by default FILE, ending in .gif")
    export.add_argument(
        "-o", "--out", "--output", dest="named_out", metavar="OUT", type=Path, help="the same"
    )
    export.add_argument(
        "--start", metavar="TIME", type=_ticks, help="on the game's clock, in seconds or as m:ss"
    )
    export.add_argument("--end", metavar="TIME", type=_ticks, help="by default the end of the game")
    export.add_argument(
        "--speed",
        metavar="N",
        type=within(float, 0.1, 1000),
        help="by default 1, or enough to fit two minutes",
    )
    export.add_argument("--scale", metavar="N", type=within(float, 0.25, 2), default=1, help="1 is 960x680")


def run(args: argparse.Namespace) -> int:
    """Runs the chosen command."""
    status: int = args.verb(args)
    return status


def _verify(args: argparse.Namespace) -> int:
    recorded = replay.read(args.file)
    registry = registry_with(args.mod, recorded.mods)
    with reporting(name_of(args.file)):
        timeline = replay.played(recorded, registry)
        result = timeline.match.result()
    for difference in replay.differences(recorded, timeline):
        warn(f"{name_of(args.file)}: it still plays the same, although {difference}")
    print_json(result)
    return 0


def _watch(args: argparse.Namespace) -> int:
    # Imported here, so that verifying stays quick and headless.
    from game.session.options import Options
    from game.ui.platform import launch
    from game.ui.shell.viewer.screen import ViewerScreen

    recorded = replay.read(args.file)
    app = launch.new_app(Options(tuple(args.mod), args.no_mods, mute=args.mute))
    with reporting(name_of(args.file)):
        stem = Path(args.file).stem.strip("-") or "replay"
        app.push(ViewerScreen(app, recorded, app.mods.registry_for(recorded), stem))
    return launch.run(app) or app.status


def _export(args: argparse.Namespace) -> int:
    # Imported here, so that verifying stays quick and headless.
    from tqdm import tqdm

    from game.session.options import Options
    from game.session.playback import Playback
    from game.ui.platform import launch
    from game.ui.shell.viewer.gif import Film

    recorded, out = replay.read(args.file), _output_path(args)
    options = Options(tuple(args.mod), args.no_mods)
    with reporting(name_of(args.file)), closing(launch.new_app(options)) as app:
        playback = Playback(recorded, app.mods.registry_for(recorded))
        for _ in playback.load():
            pass
        if playback.mismatch:
            raise playback.mismatch
        start = 0 if args.start is None else playback.countdown + args.start
        end = playback.end if args.end is None else min(playback.countdown + args.end, playback.end)
        if start and start >= end:
            raise BadInput(
                f"--start must come before the end, which is at {clock_text(playback.on_the_clock(end))}"
            )
        film = Film(app, playback.timeline, start, end, speed=args.speed, scale=args.scale)
        if film.frame_count > MOST_FRAMES:
            raise BadInput(
                f"would make more than {MOST_FRAMES:,} frames; raise --speed, or use --start and --end"
            )
        if film.speed != 1 and args.speed is None:
            warn(
                f"playing at {film.speed} times the speed, to fit two minutes; see --speed, --start and --end"
            )
        for _ in tqdm(film.shoot(), total=film.frame_count, unit="frame", desc="Exporting", mininterval=0.5):
            pass
    write_output(out, film.writer.finish())
    print(out)
    return 0


def _output_path(args: argparse.Namespace) -> Path:
    """Where the GIF goes. It is checked first, because an export takes a while."""
    source = Path("replay" if args.file == STANDARD_INPUT else args.file)
    out: Path = args.named_out or args.out or source.with_suffix(".gif")
    if out.is_dir():
        out /= f"{source.stem}.gif"
    if out.resolve() == source.resolve():
        raise BadInput("the GIF would overwrite the replay; choose another file", source=str(out))
    return out


def _ticks(text: str) -> int:
    minutes, _, seconds = text.rpartition(":")
    try:
        total = int(minutes or 0) * 60 + float(seconds)
    except (ValueError, OverflowError):
        total = math.nan
    if not 0 <= total < 1e9:
        raise argparse.ArgumentTypeError("must be a time such as 12.5 or 1:30")
    return round(total * TICKS_PER_SECOND)
