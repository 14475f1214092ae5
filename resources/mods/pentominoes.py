"""Two modes with the twelve five-block pieces on a wider board. They are rule values alone, with no system."""

from game.api import ModApi, PieceSet, RotationSystem

# X stands for garbage, so the cross is named K.
PENTOMINOES = PieceSet(
    {
        "F": [".##", "##.", ".#."],
        "I": [".....", ".....", "#####", ".....", "....."],
        "K": [".#.", "###", ".#."],
        "L": ["....", "...#", "####", "...."],
        "N": ["....", "##..", ".###", "...."],
        "P": ["##.", "###", "..."],
        "T": ["###", ".#.", ".#."],
        "U": ["#.#", "###", "..."],
        "V": ["#..", "#..", "###"],
        "W": ["#..", "##.", ".##"],
        "Y": ["....", "..#.", "####", "...."],
        "Z": ["##.", ".#.", ".##"],
    },
    colors={"I": "#3ddcf0", "L": "#ff9d3c", "T": "#b068f5", "Z": "#ff6470", "P": "#f7d842", "U": "#4c7dff"},
)
GENEROUS_KICKS = RotationSystem(default=[(0, 0), (-1, 0), (1, 0), (0, -1), (-2, 0), (2, 0), (0, -2)])
RULES = {"pieces": "pentominoes", "rotation": "generous", "randomizer": "bag", "width": 13, "height": 22}


def register(api: ModApi) -> None:
    drop = api.game("drop")
    drop.option("pieces", "pentominoes", PENTOMINOES)
    drop.option("rotation", "generous", GENEROUS_KICKS)
    drop.mode("pentominoes", blurb="Five blocks a piece, classic rules", base="classic", rules=RULES)
    drop.mode("pentathlon", blurb="Five blocks a piece, with hold", base="marathon", rules=RULES)
