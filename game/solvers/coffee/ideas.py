"""Levels 49 to 72: four shifts of six, on axes, ice, keys and second gates. Each opens with a small lesson."""

from game.rules.coffee.level import WALL, Block, Cell, Level, Opening, corner, shape_of
from game.rules.coffee.shapes import BARS, LARGE, SHORT_BARS, SMALL
from game.solvers.coffee.idea import Idea

_LIGHT = SHORT_BARS + SMALL
_MIXED = SHORT_BARS + BARS[8:] + SMALL * 2 + LARGE[:32]


def _draw(
    board: str, across: str = "", down: str = "", ice: str = "", keys: str = "", **colors: str
) -> Level:
    """Rows are split by spaces. `ice="C2"` and `keys="DA"` are pairs; `red="AB E12"` is crates, then gates."""
    rows, cells = board.split(), dict[str, list[Cell]]()
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            cells.setdefault(mark, []).append((column, row))
    colored = {name: color for color, text in colors.items() for name in text.split()[0]}
    axes = dict.fromkeys(across, "across") | dict.fromkeys(down, "down")
    frozen, locks = ({pair[0]: pair[1] for pair in text.split()} for text in (ice, keys))
    crates = tuple(
        Block(
            name,
            shape_of(at),
            corner(at),
            colored.get(name),
            axes.get(name),
            int(frozen.get(name, 0)),
            locks.get(name),
        )
        for name, at in sorted(cells.items())
        if name.isalpha()
    )
    gates = [
        Opening(color, gate[0], int(gate[1]), int(gate[2]))
        for color in colors
        for gate in colors[color].split()[1:]
    ]
    return Level(len(rows[0]), len(rows), crates, tuple(gates), frozenset(cells.get(WALL, ())))


# fmt: off
IDEAS = (
    Idea("On rails", "An arrow shows its only way to slide", 3,
         _draw("..B.. AAB.C ....C ..... .....", across="A", down="BC", red="A E11", blue="B S21")),
    Idea("Level crossing", "Two lines share one square", 11,
         _draw("##.B.## ##.B.## ...B... AAA.... ....... ##...## ##...##", across="A", down="B",
               red="A E31", blue="B S31"), _LIGHT, crates=4, blockers=1, loose="AB"),
    Idea("The sluice", "It opens above or below, never both", 14,
         _draw("....... AA.S... AA.S.BB ...S.BB .......", down="S", red="A E02", blue="B W32"),
         _LIGHT, crates=4, loose="AB"),
    Idea("The comb", "Tuck crates between its teeth", 17,
         _draw(".PPPPP.. .P.P.P.. ........ ......AA ......AA", across="P", orange="A N02"),
         _LIGHT, crates=6, loose="AP"),
    Idea("Roundabout", "Four trams never leave the ring", 20,
         _draw("....... .PP..Q. ..###Q. ..###.. .S###.. .S..RR. .......", across="PR", down="QS"),
         _LIGHT, crates=6, loose="PQRS"),
    Idea("Car park", "Everything is on rails. Get red out", 25,
         _draw("...... ...... AA.... ...... ...... ......", across="A", red="A E21"),
         SHORT_BARS[:8] * 2 + SHORT_BARS, blockers=12, on_axis=12, loose="A"),

    Idea("Iced coffee", "Ice melts as other crates are served", 3,
         _draw("A..B .CC. .CC. ....", ice="C2", cyan="C S12", red="A E31", yellow="B W31")),
    Idea("The cork", "Three orders first, then the neck", 12,
         _draw("##..## ##CC## #....# ...... ..AA.. ..AA.. ......", ice="C3", cyan="AC N22"),
         _LIGHT, crates=5, loose="A"),
    Idea("Slow drip", "One step of the stairs at a time", 16,
         _draw("....### AA...## .BB...# ..CC... #..DD.. ##.....", ice="A1 B2 C3 D4",
               red="A S52", orange="B E51", yellow="C N02", green="D W01"), _LIGHT, crates=4),
    Idea("Iceberg", "Sail round it until it drifts", 19,
         _draw("AA...... AA.II... ..IIII.. ...II... ........", ice="I3", blue="A E02"),
         _LIGHT, crates=6, loose="A"),
    Idea("Cold store", "The door between is frozen shut", 23,
         _draw("AA..#.... AA..#.... ....D.... ....D..BB ....#..BB", ice="D3",
               red="A E02", blue="B W32", cyan="D N31"), _LIGHT, crates=6, loose="AB"),
    Idea("Frozen points", "Once thawed, they keep to their rails", 27,
         _draw("#.....# ....... .PPP... ....Q.. ....Q.. ....Q.. #.....#", across="P", down="Q", ice="P2 Q4"),
         _MIXED, crates=8),

    Idea("Lock and key", "Serve the key to open its lock", 3,
         _draw("..A... BBA.C. ..A.C.", keys="AC", blue="A E03", red="B S32", yellow="C N31")),
    Idea("Buried key", "Dig it out of the far corner", 14,
         _draw("KK..### ....### ....### ...AA.. ...AA.. .......", keys="AK", red="A N22", yellow="K E51"),
         _LIGHT, crates=5),
    Idea("Key chain", "Each one carries the next one's key", 18,
         _draw("........ AA.BB.CC ..#..#.. ........ ...DD...", keys="BA CB DC",
               red="A E41", orange="B W41", yellow="C W01", green="D N32"), _LIGHT, crates=5, loose="A"),
    Idea("Master key", "One key opens all four", 22,
         _draw("##...## #.AA..# .....B. .D.K.B. .D..... #..CC.# ##...##", keys="AK BK CK DK",
               yellow="K N31", red="AC S22", blue="BD W22"), _LIGHT, crates=5, loose="K"),
    Idea("The vault", "Unlock the door, then roll it aside", 23,
         _draw(".AAA#... .AAA#... ....#... .DDD.... ........ ......KK", across="D", keys="DK",
               purple="A S53", yellow="K W41"), _MIXED, crates=6, loose="AK", effort=1_300_000),
    Idea("Key on ice", "Thaw the key before you turn it", 25,
         _draw("......... AA.....BB AA..K..BB ....K.... ##.....## ##.....##", ice="K3", keys="AK BK",
               yellow="K S41", red="A E22", blue="B W22"), _MIXED, crates=7),

    Idea("Two counters", "Either gate of its colour will do", 3,
         _draw("..A#... ...#.C. ...#BC.", red="AB W21 E01", green="C N61")),
    Idea("Service hatch", "The near gate is only for small crates", 14,
         _draw(".AA....... .AA....... ...B...... ...B......", pink="AB N01 E22"),
         _MIXED, crates=6, loose="AB"),
    Idea("Hourglass", "A gate at each end, and one narrow waist", 18,
         _draw("....... .AA..B. #.AA.B# ##...## #.....# .C..DD. .C..DD.",
               red="AD S03 N52", green="BC N01 S61"), _LIGHT, crates=4, blockers=1, loose="ABCD"),
    Idea("Dumbwaiter", "One rides up, the other rides down", 21,
         _draw("...B. ...B. ..... ..... PPP.. ..... ..... .A... .A...", down="AB", across="P",
               orange="AB N11 S31"), _LIGHT, crates=7, blockers=1, loose="ABP"),
    Idea("The big mug", "Small crates can wait in the handle", 24,
         _draw("......### ......... ..II..##. ..II..##. ......... .KK...### #....####", ice="I4",
               cyan="I N22", yellow="K E11"), _MIXED, crates=7, loose="K"),
    Idea("Last orders", "Rails, ice, keys and two gates", 24,
         _draw("#......# .AA..... .AA..PPP ...II... KK.I..B. #.....B#", across="P", ice="I4",
               keys="AK", red="AB S42 N11", cyan="I W32", yellow="K E11"), _MIXED, crates=6, loose="BKP",
         effort=700_000),
)
# fmt: on
