"""Regular English endings, told by spelling alone."""

from collections.abc import Container


def is_plain_plural(word: str, words: Container[str]) -> bool:
    """Whether it is a regular plural of one of the words: WRENS, FOXES and PONIES, not GLASS."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    stems = [word[:-1]]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        stems.append(word[:-2])
    if word.endswith("ies"):
        stems.append(word[:-3] + "y")
    return any(stem in words for stem in stems)


def is_plain_inflection(word: str, words: Container[str]) -> bool:
    """A plain plural, or an -ed or -ing form of a word of three letters or more."""
    for ending in ("ed", "ing"):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if stem[-2:] == stem[-1:] * 2 else stem
            with_y = stem[:-1] + "y" if stem.endswith("i") else stem
            stems = (stem, stem + "e", undoubled, with_y)
            return any(len(stem) >= 3 and stem in words for stem in stems)
    return is_plain_plural(word, words)
