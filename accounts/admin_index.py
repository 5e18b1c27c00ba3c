"""The admin's front page: its tables by what they are for, each with a line about it."""

from typing import Any

from accounts import games

SECTIONS = {
    "Words": {
        "Word": "What the games accept and deal, with each word’s tier.",
        "BlockedWord": "Slurs: never dealt, accepted or shown. A block acts at once.",
        "RudeWord": "Accepted from a player, but never planted or featured.",
        "Report": "Words that players say are missing or bad, the most reported first.",
    },
    "Word cards": {
        "Definition": "Meanings, examples and synonyms.",
        "Pronunciation": "How each word is said, in IPA.",
        "Origin": "The languages that a word comes from. They count in scores too.",
    },
    "Themes and worlds": {
        "Theme": "The lists behind themed puzzles, with their Spanish.",
        "Translation": "The Spanish of every theme, in one list.",
        "ThemeGroup": "The headings that themes stand under.",
        "World": "Themed runs of boards.",
    },
    "Records": {
        "ChangeSet": "Who changed what in the lists. Undo a change here.",
        "Edition": "The lists as they were published.",
    },
    "Players": {
        "User": "Hide a name, suspend an account or make an admin.",
        "Result": "Hide a result from the leaderboards.",
    },
}


def in_sections(apps: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Regroups Django's list of apps. A table that no section names stays with its app."""
    left = {model["object_name"]: (app, model) for app in apps for model in app["models"]}
    sections = []
    of_games = {name: about for game in games.main() for name, about in game.admin_tables.items()}
    for title, tables in (SECTIONS | {"Players": SECTIONS["Players"] | of_games}).items():
        if found := [(*left.pop(name), about) for name, about in tables.items() if name in left]:
            models = [model | {"about": about} for _, model, about in found]
            label = title.lower().replace(" ", "-")
            sections.append(found[0][0] | {"name": title, "app_label": label, "models": models})
    for app in apps:
        if models := [model for model in app["models"] if model["object_name"] in left]:
            sections.append(app | {"models": models})
    return sections
