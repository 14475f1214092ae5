"""The kinds into which the coach's reasons fall. Their names are stored, so they never change."""

KINDS = {
    "holes": ("Made ",),
    "digging": ("hole covered", "hole deeper"),
    "height": ("Topped out", "too high"),
    "spins": ("T-spin", "up the T"),
    "clears": ("perfect clear", "quad", "back-to-back", "the well", "small clear", "up the I"),
    "surface": ("only an I", "bumpy", "no good place"),
}


def kind_of(reason: str) -> str:
    """The kind of a mistake."""
    return next((kind for kind, words in KINDS.items() if any(word in reason for word in words)), "surface")
