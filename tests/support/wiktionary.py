"""Entries in the shape that wiktextract writes, in words of our own."""

import re

CODES = {"Middle English": "enm", "English": "en"}


def sense(gloss, *tags, **more):
    return {"glosses": [gloss], "tags": list(tags), **more}


def form(relation, lemma):
    return sense(f"{relation} {lemma}", "form-of", form_of=[{"word": lemma}])


def entry(word, *senses, pos="noun", story="", **more):
    """In `story`, {inh|Old English|wrenna} is a template with its language and its term."""
    templates = []

    def expand(match):
        name, language, term = match[1].split("|")
        code = CODES.get(language, "xx")
        plain = name in ("m", "compound", "af")
        args = {"1": code, "2": term} if plain else {"1": "en", "2": code, "3": term}
        shown = term if plain else f"{'Borrowed from ' * name.endswith('+')}{language} {term}"
        templates.append({"name": name, "args": args, "expansion": shown})
        return shown

    return {
        "word": word,
        "lang": "English",
        "lang_code": "en",
        "pos": pos,
        "senses": [sense(one) if isinstance(one, str) else one for one in senses],
        "etymology_text": re.sub(r"\{(.*?)\}", expand, story),
        "etymology_templates": templates,
    } | more
