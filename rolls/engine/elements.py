"""Spells words in the symbols of chemical elements."""

import re

_TABLE = """
H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr
Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb
Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr
Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og
"""
SYMBOLS = {symbol.lower(): symbol for symbol in _TABLE.split()}


def _any_symbol() -> str:
    """Builds a pattern with a branch per first letter, as x[e] or y[b]?. Longer comes first."""
    branches = []
    for first in sorted({symbol[0] for symbol in SYMBOLS}):
        seconds = "".join(symbol[1:] for symbol in SYMBOLS if symbol[0] == first)
        optional = "?" if first in SYMBOLS else ""
        branches.append(f"{first}[{seconds}]{optional}" if seconds else first)
    return "|".join(branches)


_SPELLABLE = re.compile(f"(?:{_any_symbol()})+")


def shortest_split(word: str) -> tuple[str, ...]:
    """The fewest symbols that spell the word, or none if it can't be done."""
    # Five words in six fail, and the pattern finds that out far sooner than the search below.
    if not _SPELLABLE.fullmatch(word):
        return ()
    best: dict[int, tuple[str, ...]] = {0: ()}
    for start in range(len(word)):
        if start in best:
            for end in (start + 1, start + 2):
                symbol = SYMBOLS.get(word[start:end])
                if symbol and (end not in best or len(best[start]) + 1 < len(best[end])):
                    best[end] = (*best[start], symbol)
    return best[len(word)]
