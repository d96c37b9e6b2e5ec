"""Finds a game's lessons, which are the files in its web/lessons/ folder."""

from plaza.games import game_class


def lesson_texts(game: str) -> dict[str, str]:
    """By name, in the order of their files, which are named as in 1-first-game.toml."""
    files = sorted((game_class(game).web_folders()[0] / "lessons").glob("*.toml"))
    return {file.stem.partition("-")[2]: file.read_text("utf-8") for file in files}
