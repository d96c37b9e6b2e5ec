"""A game's rules page as text, with the numbers and house rules of the game in hand."""

from html.parser import HTMLParser

from plaza.core.game import Game
from plaza.core.text import counted
from plaza.editions.reading import default_edition
from plaza.games import schema_of

HEADINGS, BLOCKS, EMPTY = ("h2", "h3"), ("p", "li", "tr"), ("meta", "link", "img", "br")
MOST_PASSAGES = 8


class Sections(HTMLParser):
    def __init__(self, game: Game) -> None:
        super().__init__()
        is_default = game.edition == default_edition(schema_of(game.name))
        self.settings = {**game.options, "edition": "default" if is_default else "own"}
        self.numbers = game.numbers()
        self.sections: list[tuple[str, list[str]]] = []  # the words that find each, and its heading and passages
        self.muted: list[bool] = []  # for each open element
        self.is_reading = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        option, _, value = given.get("data-when", "").partition("=")
        number = self.numbers.get(given.get("data-constant") or given.get("data-option", ""))
        if tag in HEADINGS:
            self.sections.append((given.get("data-also", ""), []))
        if tag in (*HEADINGS, *BLOCKS) and self.sections:
            self.sections[-1][1].append("")
            self.is_reading = True
        if number is not None:
            self.handle_data(counted(number, given["data-unit"]) if "data-unit" in given else str(number))
        if tag not in EMPTY:
            self.muted.append(number is not None or bool(option and str(self.settings[option]) != value))

    def handle_endtag(self, tag: str) -> None:
        self.muted.pop()
        self.handle_data(" " if tag in ("th", "td") else "")
        self.is_reading &= tag not in (*HEADINGS, *BLOCKS)

    def handle_data(self, data: str) -> None:
        if self.is_reading and not any(self.muted):
            self.sections[-1][1][-1] += data


def rules_on(game: Game, words: str) -> str:
    """The sections that the words name, or else the passages that have them. With no words, the topics."""
    if game.from_outside:
        return "This game's rules are in its lobby, under Rules."
    page = Sections(game)
    page.feed((game.web_folders()[0] / "rules.html").read_text("utf-8").partition("<footer")[0])
    sections = [(also, [" ".join(text.split()) for text in texts if text.strip()]) for also, texts in page.sections]

    def has_words(text: str) -> bool:
        return all(word in text.lower() for word in words.split())

    if not words:
        return f"Type rules and a topic: {'; '.join(texts[0] for _, texts in sections)}."
    named = [text for also, texts in sections if has_words(f"{texts[0]} {also}") for text in texts]
    passages = [f"{texts[0]}: {text}" for _, texts in sections for text in texts[1:] if has_words(text)]
    return (
        "\n".join(named or passages[:MOST_PASSAGES]) or "The rules do not have those words. Type rules for the topics."
    )
