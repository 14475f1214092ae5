"""Four keyboard layouts, for tests with no window. A window test holds them against X's own."""

from game.engine.layout import PLACES, Cap, Layout

_PLAIN_AND_SHIFTED = {
    "us": (
        "1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./<",
        '!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:"~|ZXCVBNM<>?>',
    ),
    "de": (
        "1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-<",
        "!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄ°'YXCVBNM;:_>",
    ),
    "fr": (
        "&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!<",
        "1234567890°+AZERTYUIOP¨£QSDFGHJKLM%~µWXCVBN?./§>",
    ),
    "ru": (
        "1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю./",
        '!"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁ/ЯЧСМИТЬБЮ,|',
    ),
}
LAYOUTS = {
    name: Layout(dict(zip(PLACES.values(), map(Cap, *rows), strict=True)))
    for name, rows in _PLAIN_AND_SHIFTED.items()
}
