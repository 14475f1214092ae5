"""The picture and the colour that stand for a game, and the picture of a mode."""

from contextlib import suppress

from PIL import Image

from game.engine.definition import Game, Mode
from game.engine.errors import BadInput
from game.engine.parts import Part
from game.session.mods import ModManager
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import HEIGHT, WIDTH, Box, Fit
from game.ui.kit.shell import Request, Shell
from game.ui.shell.scene import Scene

PICTURE_SIZE = (260, 208)
MARGIN = 10
SHARPNESS = 2

_openings: dict[str, tuple[Game, Image.Image | None]] = {}


def accent_of(game: Game) -> str:
    """The colour of a game's card."""
    return next((part.name for part in reversed(game.parts_of("card")) if part.name), theme.ACCENT)


def draw_lent(
    shell: Shell, mods: ModManager, canvas: Canvas, box: Box, part: Part, seconds: float = 0
) -> None:
    """Has a card or a preview fill a box. If it fails, the box says why, and the page around it still works."""
    try:
        with mods.blaming():
            part.load()(canvas, box, shell.settings, seconds)
    except BadInput as error:
        canvas.rect(box, theme.BOARD)
        canvas.paragraph(str(error)[-200:], box.inset(8), theme.DANGER)


def draw_card(shell: Shell, mods: ModManager, canvas: Canvas, box: Box, game: Game, seconds: float) -> None:
    """Fills a box with a game's own picture, or else with how its first mode begins."""
    if part := next((part for part in reversed(game.parts_of("card")) if part.target), None):
        draw_lent(shell, mods, canvas, box, part, seconds)
        return
    canvas.rect(box, theme.BOARD)
    if _openings.get(game.name, (None,))[0] is not game:  # A reload of the mods makes new games.
        _openings[game.name] = game, _opening_of(shell, game.name)
    if image := _openings[game.name][1]:
        canvas.image(image, Box.around(box.cx, box.cy, image.width // SHARPNESS, image.height // SHARPNESS))


def draw_enlarged(
    shell: Shell, mods: ModManager, canvas: Canvas, box: Box, game: Game, seconds: float
) -> None:
    """That picture over the whole of a box of any size. What does not fit is cut off the top and the sides."""
    fit, (x, y, w, h) = canvas.fit, canvas.fit.pixels(box)
    scale = max(w / PICTURE_SIZE[0], h / PICTURE_SIZE[1], 0.01)
    with canvas.clip(box):
        canvas.use(
            Fit(scale, x + round(w - PICTURE_SIZE[0] * scale) // 2, y + h - round(PICTURE_SIZE[1] * scale))
        )
        draw_card(shell, mods, canvas, Box(0, 0, *PICTURE_SIZE), game, seconds)
        canvas.use(fit)


def draw_picture(shell: Shell, mods: ModManager, canvas: Canvas, room: Box, game: Game) -> None:
    """That picture, framed in the middle of some room. Its top is cut off if need be."""
    frame = Box.around(room.cx, room.cy // 1, PICTURE_SIZE[0], min(PICTURE_SIZE[1], room.h // 2 * 2))
    with canvas.clip(frame):
        draw_card(shell, mods, canvas, Box(frame.x, frame.bottom - PICTURE_SIZE[1], *PICTURE_SIZE), game, 0)
    canvas.panel(frame.inset(-2), None, radius=2)


def picture_of(shell: Shell, game: Game, mode: Mode, request: Request) -> Image.Image | None:
    """A mode through its own view: at the moment that its game names, or failing that as it begins."""
    moments: list[Request] = [part.target for part in game.parts_of("picture", mode)[-1:]]
    for moment in (*moments, {}):
        with suppress(Exception):  # A mod's rules may not suit the moment, and playing names any other fault.
            rules = {**request.get("rules", {}), **moment.get("rules", {})}
            session = shell.try_out({"seed": 1, "countdown": 0, **request, **moment, "rules": rules})
            try:
                session.step()
                scene = Scene(shell, session.match)
                image = scene.picture(min(WIDTH / scene.view.size[0], HEIGHT / scene.view.size[1]))
                scene.close()
                return image
            finally:
                session.close()
    return None


def _opening_of(shell: Shell, game: str) -> Image.Image | None:
    try:
        session = shell.try_out({"game": game, "seed": 1, "countdown": 0})
        session.step()
        scene = Scene(shell, session.match)
        fitting = min(
            (room - 2 * MARGIN) / side for room, side in zip(PICTURE_SIZE, scene.view.size, strict=True)
        )
        return scene.picture(SHARPNESS * fitting)
    except Exception:  # Playing the game will name whatever is wrong with it.
        return None
