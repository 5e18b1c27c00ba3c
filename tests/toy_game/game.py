from accounts import games


class LongestWord(games.Game):
    label = "Longest Word"
    description = "Type one word a day. The longer, the better."
    package, templates = "tests.toy_game", "toy"
    stylesheet, icons = "toy/accent.css", "toy/icon.svg"
    colours = ("#1558b0", "#0b3670", "#dceaff")


games.register(LongestWord("longest"))
