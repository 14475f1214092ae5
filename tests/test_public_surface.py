"""Programs and mods are written against these names, so a line of the sample may be added but never changed.

`python -m tests.test_public_surface` prints the lines that are still to be pinned.
"""

import argparse
import dataclasses
import inspect
import re
from functools import cache
from pathlib import Path

import msgspec

from game import api, cli, testing, toolkit, view
from game.titles import built_in

SAMPLE = Path(__file__).parent / "samples" / "public-surface.txt"
PINNED = set(SAMPLE.read_text(encoding="utf-8").splitlines())
# Members of these classes that the reference does not list are internal.
ONLY = {
    "World": """one first all get history ticks elapsed over won active actions emitted held mode rules scenario
        seat left""",
    "Mode": "name title blurb labels record practice seats rules choices owner",
    "Match": "worlds over result on_the_way",
    "Timeline": "world match now length seek advance",
    "Queue": "upcoming recent",
    "LockTimer": "spent",
    "EntryDelay": "left clearing cleared",
    "Progress": "lines pieces level",
    "Incoming": "rows",
    "Ghost": "pose kind cells",
    "Stack": "at cells put touch",
    "BadInput": "",
    "Voice": " ".join(api.Voice.__struct_fields__),
}
WIDGETS = "draw spot click_area button chip stepper switch focus pen skin shell settings"
WATCHING = f"""{WIDGETS} match world session effects modded start on_event on_tick update reset on_close
    on_pointer on_input on_shortcut let_go tap send sound menu result details on_finished
    player key_for mod_keys panels"""
# The same for `game.view`, whose modules are listed too. A subclass lists only what it adds.
ONLY_IN_VIEW = {
    "Box": "x y w h right bottom cx cy around inset moved contains",
    "Brush": "mark title color help",
    "Canvas": """rect panel line circle polygon grid block icon image text paragraph clip picture art backdrop
        window scale size fit""",
    "Card": "board",
    "Chore": "reached work_for",
    "Controls": "commands shortcuts key_for is_split pad_of",
    "Dialog": "title message items item_button",
    "Effects": "flash trail burst words add clear update draw",
    "Fit": "scale left top of pixels point",
    "Font": "path",
    "Input": "name pressed pad ctrl shift repeat nav hotkey is_key is_button",
    "Item": "id label action key color",
    "Knob": "title value turn",
    "Layer": f"{WATCHING} view suits",
    "Look": "focused pressed",
    "MenuPage": "title body draw_body keys split",
    "Outcome": "value previous_best is_new_best reasons",
    "Page": f"""{WIDGETS} name overlay reflows tune by_pointer needs_every_frame update back heading hints
        on_input on_pointer on_text on_show on_close on_interrupt""",
    "Playback": "timeline now end playing show neighbour",
    "Player": "name bot blurb forfeit",
    "Pointer": "kind x y down secondary scroll",
    "Proof": "solvable moves script note keys",
    "Run": "value ticks details",
    "Session": """world timeline people controls marks notes best outcome running paused over is_online seat
        send advance pause resume restart undo redo""",
    "Settings": """set table key_label music_volume effects_volume ghost reduced_motion reduced_flashing color_blind
        patterns""",
    "Shell": """settings pads uses_pad wants_touch bot_command sound toast dismiss copy paste repaint paint_ahead
        push pop back_to start play resume watch take_over try_out modes bots options_of
        records progress save_progress school teach""",
    "Sidebar": "box stat legend panels canvas x y width bottom",
    "Skin": """canvas size snap marks_first_focus narrow_labels ink soft accent gold good bad
        dialog_width dialog_margin dialog_heading row_height row_gap face text label title lines paragraph
        plate button box card meter stars hints spell_hints hints_width menu_button""",
    "Tool": "label key playback marks progress showing activate",
    "View": f"""{WATCHING} size board draws_hud has_clock is_timed tune charges fit hears holds_result
        draw_countdown draw_pause draw_cover menu_footer lesson_area lesson_stage lesson_picture clears_bars""",
    "Workbench": """blank brushes size background move_word pause can_harden shell settings world_of position cells
        draw draw_brush paint erase move knobs prove harder moves_made""",
    "blocks": "COLOR_BLIND GARBAGE_COLOR ICONS spare_color",
    "easing": "Point clamp ease_out swell between",
    "fonts": "PIXEL ROUNDED measure shorten wrap face",
    "shapes": "disc bitmap white",
    "theme": "PAGE BOARD PANEL RAISED BORDER BOARD_BORDER SHADE TEXT LABEL DIM ACCENT GOLD GOOD DANGER mix rgba",
}
VIEW_PAGES = ("view", "canvas", "pages", "workshop")
ONLY |= ONLY_IN_VIEW
MADE_BY_THE_ENGINE = {
    *("Canvas", "Controls", "Outcome", "Playback", "Run", "Session", "Settings", "Shell"),
    "Workbench",
    "World",
    "Tick",
    "ModApi",
    "GameEditor",
    "Rig",
    "Queue",
    "Ghost",
    "Incoming",
    "LockTimer",
    "EntryDelay",
    "Clear",
    "Placement",
    "DropRules",
    "Stack",
    "Mode",
    "Match",
    "Timeline",
}


def call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters
    ]
    return name + str(inspect.Signature([each for each in bare if each.name != "self"])).replace(
        "Ellipsis", "..."
    )


def our_bases(kind):
    return [base for base in getattr(kind, "__mro__", ()) if base.__module__.startswith("game")]


@cache
def set_on_instances(kind):
    source = inspect.getsource(kind)
    targets = " ".join(re.findall(r"^ +(self\..*?) = ", source, re.M))
    return {*inspect.get_annotations(kind), *re.findall(r"self\.(\w+)", targets)}


def has(kind, member):
    return hasattr(kind, member) or any(member in set_on_instances(base) for base in our_bases(kind))


def members(name, kind):
    own = () if name in ONLY else {member for base in our_bases(kind) for member in vars(base)}
    for member in sorted(ONLY[name].split() if name in ONLY else own):
        if not member.startswith("_") and member not in ("priority", "count", "index") and has(kind, member):
            value = getattr(kind, member, None)
            is_call = callable(value) and inspect.isroutine(value)
            yield call(f"{name}.{member}", value) if is_call else f"{name}.{member}"


def python_names():
    for module in (api, toolkit, testing, view):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            is_class = inspect.isclass(value) and value.__module__.startswith("game")
            is_called = inspect.isfunction(value) or (is_class and name not in MADE_BY_THE_ENGINE)
            yield call(full, value) if is_called else full
            yield from members(name, value) if is_class or inspect.ismodule(value) else ()


def options(words, parser):
    yield words
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, child in action.choices.items():
                yield from options(f"{words} {name}", child)
        elif action.help != argparse.SUPPRESS:
            yield from (f"{words} {flag}" for flag in action.option_strings if flag not in ("-h", "--help"))


def game_names():
    for game in built_in().games.values():
        kinds = {
            "mode": game.modes,
            "slot": [slot.name for slot in game.schedule.slots],
            "action": game.actions,
            "rule": [field.name for field in dataclasses.fields(game.rules)],
            "option": [" ".join(key) for key in game.options],
            "scenario key": [field.encode_name for field in msgspec.structs.fields(game.scenario_type)],
        }
        yield from (f"{game.name} {kind} {name}" for kind, names in kinds.items() for name in names)


def surface():
    commands = {line for name in cli.COMMANDS for line in options("blockdrop", cli._parser(name))}
    return sorted({*python_names(), *commands, *game_names()})


def parameters(line):
    """A pinned call's name, the parameters that may be given by position, and those that are by keyword alone."""
    name, _, listed = line.removesuffix(")").partition("(")
    ordered, _, named = f", {listed}".partition(", *, ")
    return name, [each for each in ordered.split(", ") if each], set(named.split(", ")) - {""}


def still_works(old, new):
    """Whether every call that suits one line suits another, which may have more optional parameters."""
    (name, ordered, named), (new_name, new_ordered, new_named) = parameters(old), parameters(new)
    added = [*new_ordered[len(ordered) :], *(new_named - named)]
    kept = name == new_name and new_ordered[: len(ordered)] == ordered and named <= new_named
    return kept and all(each.endswith("=...") for each in added)


def test_every_pinned_name_still_works():
    now = surface()
    assert [old for old in sorted(PINNED - set(now)) if not any(still_works(old, new) for new in now)] == []


def test_every_public_name_is_pinned():
    assert [line for line in surface() if line not in PINNED] == []


def test_the_view_lists_the_members_of_all_that_it_hands_out_and_the_reference_names_each():
    holders = [
        name for name in view.__all__ if inspect.ismodule(each := getattr(view, name)) or our_bases(each)
    ]
    assert sorted(holders) == sorted(ONLY_IN_VIEW)
    listed = [(name, member) for name, words in ONLY_IN_VIEW.items() for member in words.split()]
    assert [pair for pair in listed if not has(getattr(view, pair[0]), pair[1])] == []
    pages = (Path(__file__).parents[1] / "docs" / "api").glob("*.md")
    spans = re.findall(
        r"`(.*?)`", "".join(page.read_text(encoding="utf-8") for page in pages if page.stem in VIEW_PAGES)
    )
    assert {*view.__all__, *(member for _, member in listed)} - set(
        re.findall(r"\w+", " ".join(spans))
    ) == set()


def test_a_call_may_gain_optional_parameters_and_nothing_else():
    assert still_works("f(a, *, b=...)", "f(a, c=..., *, d=..., b=...)")
    assert not any(
        still_works("f(a, b=...)", new) for new in ("f(a)", "f(a, c=..., b=...)", "f(a, b=..., *, c)")
    )


if __name__ == "__main__":
    print(*(line for line in surface() if line not in PINNED), sep="\n")
