"""What each productive affix does. A rule is: the base's part of speech, the word's, a meaning."""

from typing import NamedTuple

from derive.definitions.model import ADJECTIVE as A
from derive.definitions.model import ADVERB
from derive.definitions.model import NOUN as N
from derive.definitions.model import VERB as V


class Rule(NamedTuple):
    base_pos: str
    pos: str
    meaning: str  # with {} for the base


# A prefix such as anti- is not here, as no one phrase makes a meaning of all its words.
PREFIXES: dict[str, tuple[Rule, ...]] = {
    "re": (Rule(V, V, "to {} again"),),
    "un": (
        Rule(A, A, "not {}"),
        Rule(ADVERB, ADVERB, "not {}"),
        Rule(V, V, "to undo what it is to {}"),
    ),
    "non": (Rule(A, A, "not {}"),),
    "mis": (Rule(V, V, "to {} wrongly"), Rule(N, N, "wrong or bad {}")),
    "out": (Rule(V, V, "to {} more or better than another"),),
    "over": (
        Rule(V, V, "to {} too much, or over something"),
        Rule(A, A, "too {}"),
        Rule(ADVERB, ADVERB, "too {}"),
    ),
    "under": (Rule(V, V, "to {} too little, or beneath"),),
    "pre": (Rule(V, V, "to {} beforehand"),),
    "hyper": (Rule(A, A, "extremely {}"), Rule(N, N, "excessive {}")),
    "ultra": (Rule(A, A, "extremely {}"), Rule(N, N, "extreme {}")),
    "co": (Rule(V, V, "to {} together"), Rule(N, N, "joint or fellow {}")),
    "de": (Rule(V, V, "to undo what it is to {}"), Rule(N, V, "to remove the {} from")),
    "be": (Rule(V, V, "to {} thoroughly or all over"), Rule(N, V, "to cover with or treat as {}")),
    "en": (
        Rule(N, V, "to put in or into {a}"),
        Rule(A, V, "to make {}"),
        Rule(V, V, "a stronger form of {}"),
    ),
    **dict.fromkeys(
        ("in", "im", "ir", "il"),
        (Rule(A, A, "not {}"),),
    ),
    "up": (Rule(V, V, "to {} up"),),
}

SUFFIXES: dict[str, tuple[Rule, ...]] = {
    "ness": (Rule(A, N, "the quality of being {}"),),
    "ly": (Rule(A, ADVERB, "in a way that is {}"),),
    "ally": (Rule(A, ADVERB, "in a way that is {}"),),
    "ity": (Rule(A, N, "the quality of being {}"),),
    "er": (Rule(V, N, "someone or something that can {}"),),
    "or": (Rule(V, N, "someone or something that can {}"),),
    "able": (Rule(V, A, "such that one can {} it"),),
    "less": (Rule(N, A, "having no {}"),),
    "like": (Rule(N, A, "resembling {a}"),),
    "ish": (Rule(A, A, "somewhat {}"), Rule(N, A, "somewhat like {a}")),
    "ment": (Rule(V, N, "the act or result of {ing}"),),
    "ation": (Rule(V, N, "the act or result of {ing}"),),
    "ion": (Rule(V, N, "the act or result of {ing}"),),
    "ing": (Rule(V, N, "the act or result of {ing}"),),
    "ive": (Rule(V, A, "tending to {}"),),
    "ship": (Rule(N, N, "the position or state of being {a}"),),
    "hood": (Rule(N, N, "the state of being {a}"),),
    "dom": (Rule(N, N, "the world or state of {a}"),),
    "let": (Rule(N, N, "a small {}"),),
    "ic": (Rule(N, A, "to do with {}"),),
    "ical": (Rule(N, A, "to do with {}"),),
    "al": (Rule(N, A, "to do with {}"), Rule(A, A, "the same as {}")),
    "ous": (Rule(N, A, "having or to do with {}"),),
    "y": (Rule(N, A, "like or full of {}"),),
    "ist": (
        Rule(N, N, "a person concerned with {}"),
        Rule(A, N, "a person concerned with what is {}"),
    ),
    "ism": (
        Rule(A, N, "a belief, practice or state that is {}"),
        Rule(N, N, "a belief, practice or state to do with {}"),
    ),
    "ize": (Rule(A, V, "to make {}"), Rule(N, V, "to turn into or treat with {}")),
    "ful": (Rule(N, A, "full of {}"),),
    "ability": (Rule(V, N, "how far one can {} something"),),
    "ization": (Rule(A, N, "the act of making {}"), Rule(N, N, "turning into or treating with {}")),
    "oid": (Rule(N, A, "resembling {a}"),),
    "ee": (Rule(V, N, "the person at the receiving end of {ing}"),),
    "proof": (Rule(N, A, "able to withstand {}"),),
    "maker": (Rule(N, N, "a maker of {}"),),
    "making": (Rule(N, N, "the making of {}"),),
    "phobia": (Rule(N, N, "fear or dislike to do with {}"),),
    "load": (Rule(N, N, "as much as {a} can carry"),),
    "wide": (Rule(N, A, "throughout the whole {}"),),
    **{
        kind: (Rule(N, N, f"a kind of {kind}, named from “{{}}”"),)
        for kind in ("fish", "bird", "boat", "weed", "berry", "wood")
    },
    **{
        who: (Rule(N, N, f"a {who} who has to do with “{{}}”"),)
        for who in ("man", "woman", "person")
    },
    "ette": (Rule(N, N, "a small or female {}"),),
    "ify": (Rule(A, V, "to make {}"), Rule(N, V, "to turn into or fill with {}")),
    "en": (Rule(A, V, "to make or become {}"),),
    "ase": (Rule(N, N, "an enzyme named from {}"),),
    "scape": (Rule(N, N, "a view of {a}"),),
    "most": (Rule(A, A, "the most {}"),),
    "ward": (Rule(N, ADVERB, "toward the {}"),),
}

# These occur by chance in too many words (CO + PAL, MAN + OR), so crosstem must attest them
# unless the base is long.
DOUBTFUL = frozenset(
    {"be", "co", "de", "dis", "eco", "geo", "iso", "neo", "al", "ation", "dom", "ic", "ion", "ism"}
    | {"ist", "ity", "ive", "ize", "let", "oid", "or", "ous", "y"}
)

# These have too many other origins (IMPRESS, INFLAMMABLE, TALISMAN) to be taken on spelling alone.
ATTESTED_ONLY = frozenset(
    {"in", "im", "ir", "il", "en", "ee", "man"}
    | {"bi", "di", "tri", "mal", "ette", "ify", "ase", "scape", "most"}
)

# With these verbs OUT- gives a direction, where with the rest it means "surpass".
OUTWARD = frozenset(
    {"jut", "roll", "pour", "gush", "flow", "spread", "stretch", "fling", "thrust", "push"}
    | {"burst", "breathe", "cast", "curve", "drop", "bulge", "branch", "gleam", "stream", "well"}
    | {"press", "ring", "span", "spring", "sweep", "turn", "wash", "find"}
)

# How the end of a base can change: (the word's end, the base's end, the suffix).
JOINS = (
    *(
        ("bly", "ble", "ly"),
        ("bility", "ble", "ity"),
        ("lly", "ll", "ly"),
        ("ication", "y", "ation"),
    ),
    *(("ic", "y", "ic"), ("ical", "y", "ical"), ("ist", "y", "ist"), ("ize", "y", "ize")),
    *(("ous", "y", "ous"), ("otic", "osis", "ic"), ("osity", "ous", "ity"), ("istic", "ism", "ic")),
    *(
        ("ic", "ia", "ic"),
        ("ic", "ism", "ic"),
        ("al", "a", "al"),
        ("al", "um", "al"),
        ("al", "us", "al"),
    ),
    *(
        ("ist", "ism", "ist"),
        ("able", "ate", "able"),
        ("ive", "ion", "ive"),
        ("ytic", "ysis", "ic"),
    ),
)
