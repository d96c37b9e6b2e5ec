"""The figures in plain sentences. Only a figure with a verdict is called a difference."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plaza.core.game import Game
from plaza.core.stats import Pack
from plaza.core.text import capital, counted, listed
from plaza.lab.estimates import FEWEST
from plaza.lab.figures import MAIN, Figure
from plaza.lab.numbers import percent, spelled, spelled_change, value_of
from plaza.lab.playing import guide_to
from plaza.lab.tally import STALLED, Tally

ROUGH = 0.05  # an interval that reaches further than this leaves room for an edge that players would notice
RARE = 0.01
MOST_NAMED = 3


class Finding(NamedTuple):
    topic: str
    text: str
    notable: bool = False


def in_section(figures: Sequence[Figure], section: str) -> list[Figure]:
    return [figure for figure in figures if figure.section == section]


def too_few(games: int) -> Finding:
    return Finding("Data", f"There is too little data to tell: {counted(games, 'game')}, and a verdict needs {FEWEST}.")


def about_one(game: Game, figures: Sequence[Figure], tally: Tally, ladder: Sequence[Figure]) -> Iterator[Finding]:
    stats = guide_to(game).stats
    games = figures[0].games
    if games < FEWEST:
        yield too_few(games)
    else:
        yield _fairness("Seats", "seat", in_section(figures, "seats"))
        if bots := in_section(figures, "bots"):
            yield _fairness("Bots", "bot", bots)
        if paid := [f"{spelled(f)} for {f.name.removeprefix('Payoff of ')}" for f in in_section(figures, "payoffs")]:
            yield Finding("Payoffs", f"The bots play for the payoff, not the win. On average it is {listed(paid)}.")
    named = {figure.id: figure for figure in figures if figure.section in ("length", "endings")}
    rounds = f", in {spelled(named['rounds'])} rounds" if "rounds" in named else ""
    yield Finding("Length", f"A game lasts {spelled(named['turns'])} {stats.turn} on average{rounds}.")
    yield long_games(game, tally)
    comeback = f" The leader at halfway loses {spelled(named['comeback'])} of the time." if "comeback" in named else ""
    yield Finding("Margins", f"First place is {spelled(named['margin'])} {stats.score} ahead of second.{comeback}")
    shared, limit = named["shared"], named["limit"]
    text = f"The win is shared in {spelled(shared)} of games, and a safety limit ends {spelled(limit)}."
    yield Finding("Endings", text, notable=limit.low > RARE)
    if games >= FEWEST:
        for pack in stats.packs():
            yield _cards(pack, in_section(figures, f"wins:{pack.title}"))
            yield from _families(pack, in_section(figures, f"families:{pack.title}"))
        yield _moves(in_section(figures, "moves"))
    if ladder:
        yield _skill(ladder)


def long_games(game: Game, tally: Tally) -> Finding:
    median, most, longest, stalled = tally.tail()
    text = (
        f"Half end within {median} {guide_to(game).stats.turn} and 99 in 100 within {most}; the longest took {longest}."
    )
    if stalled:
        text += f" {counted(stalled, 'game')} of {tally.games:,} stalled, for over {STALLED} times the usual length."
    return Finding("Length", text, notable=bool(stalled))


def fairness_of(label: str, figures: Sequence[Figure]) -> Finding:
    found = _fairness("Fairness", "seat", in_section(figures, "seats"))
    return found._replace(text=f"{label}: {found.text}")


def _fairness(topic: str, noun: str, figures: Sequence[Figure]) -> Finding:
    fair = figures[0].expected or 0.0
    if clear := sorted((figure for figure in figures if figure.verdict), key=lambda figure: -figure.value):
        rates = [f"{_subject(f)} win{'' if f.name.startswith('Seats ') else 's'} {spelled(f)}" for f in clear]
        return Finding(topic, capital(f"{listed(rates)}, where {percent(fair)} is fair."), notable=True)
    reach = max(max(figure.high - fair, fair - figure.low) for figure in figures)
    best = max(figures, key=lambda figure: figure.value)
    rate = f"The best rate is {spelled(best)}, for {_subject(best)}, where {percent(fair)} is fair."
    if reach > ROUGH:
        return Finding(topic, f"There is too little data to tell whether a {noun} has an edge. {rate}")
    return Finding(topic, f"No {noun} has a clear edge. {rate}")


def _subject(figure: Figure) -> str:
    return f"the {figure.name} bot" if figure.section == "bots" else figure.name


def _cards(pack: Pack, figures: Sequence[Figure]) -> Finding:
    tested = [figure for figure in figures if figure.games >= FEWEST]
    if not tested:
        return Finding(pack.title, "There is too little data to tell whether any card stands out.")
    cards = counted(len(tested), "card") + (" with enough games" if len(tested) < len(figures) else "")
    clear = sorted((figure for figure in tested if figure.verdict), key=lambda figure: -figure.value)
    if not clear:
        reach = sorted((figure.high - figure.low) / 2 for figure in tested)[len(tested) // 2]
        doubt = " That is too little data to rule one out." if reach > ROUGH else ""
        typical = f"A typical card’s win rate is known to ± {reach * 100:.1f} points."
        return Finding(pack.title, f"None of the {cards} stands out. {typical}{doubt}")
    text = f"A seat that {pack.holding} an average card wins {percent(clear[0].expected or 0.0)}."
    text += f" {len(clear)} of {cards} stand{'s' if len(clear) == 1 else ''} out."
    for word, side, order in (("Strongest", "above", clear), ("Weakest", "below", clear[::-1])):
        if named := [f"{figure.name} at {spelled(figure)}" for figure in order if figure.verdict == side]:
            text += f" {word}: {listed(named[:MOST_NAMED])}."
    caution = "" if pack.dealt else " Players choose these cards, so a rate may reflect who takes the card."
    return Finding(pack.title, text + caution, notable=True)


def _families(pack: Pack, figures: Sequence[Figure]) -> Iterator[Finding]:
    clear = sorted((figure for figure in figures if figure.verdict), key=lambda figure: -figure.value)
    sides = [
        f"{word} than the rest: {listed(named)}."
        for word, side in (("Stronger", "above"), ("Weaker", "below"))
        if (named := [f"{figure.name} at {spelled(figure)}" for figure in clear if figure.verdict == side])
    ]
    if figures:
        text = " ".join(sides) or f"None of the {counted(len(figures), 'family', 'families')} stands out."
        yield Finding(pack.title, f"Like cards were tested together too. {text}", notable=bool(sides))


def about_additions(games: tuple[Game, Game], before: Sequence[Figure], after: Sequence[Figure]) -> Iterator[Finding]:
    """Cards that only one side has. They have no change to show, and would otherwise go unmentioned."""
    for topic, (game, figures), (other, others) in (
        ("Added", (games[1], after), (games[0], before)),
        ("Removed", (games[0], before), (games[1], after)),
    ):
        for pack, other_pack in zip(guide_to(game).stats.packs(), guide_to(other).stats.packs(), strict=True):
            held, also = ({f.id: f for f in in_section(each, f"wins:{pack.title}")} for each in (figures, others))
            for card, name in pack.names.items():
                figure = held.get(card)
                is_left_out = pack.dealt and figure and figure.games >= FEWEST and card not in also  # by an option
                if card not in other_pack.names or is_left_out:
                    yield Finding(topic, _lone_card(pack, name, figure), notable=True)


def _lone_card(pack: Pack, name: str, figure: Figure | None) -> str:
    if figure is None:
        return f"{capital(name)}, which no seat held in these games."
    judged = {"above": " That is clearly strong.", "below": " That is clearly weak.", None: ""}[figure.verdict]
    average = f"where the average card gives {percent(figure.expected or 0.0)}"
    return f"A seat that {pack.holding} {name} wins {spelled(figure)}, {average}.{judged}"


def _moves(figures: Sequence[Figure]) -> Finding:
    rare = [f"“{f.name}” at {spelled(f)}" for f in figures if f.high < RARE or (not f.value and f.games >= FEWEST)]
    if rare:
        return Finding("Moves", f"Hardly ever chosen when on offer: {listed(rare)}.", notable=True)
    return Finding("Moves", "No kind of move is clearly shunned by these bots.")


def _skill(ladder: Sequence[Figure]) -> Finding:
    rates = listed(f"{figure.name} wins {spelled(figure)}" for figure in ladder)
    opening = "Skill counts. " if any(figure.verdict == "above" for figure in ladder) else ""
    unclear = [figure.name for figure in ladder if not figure.verdict]
    ending = f" There is too little data to tell skill from luck for {listed(unclear)}." if unclear else ""
    return Finding("Skill", f"{opening}Luck alone would win {percent(ladder[0].expected or 0.0)}; {rates}.{ending}")


def full_name(game: Game, figure: Figure) -> str:
    """A figure's name away from its section's heading."""
    kind, _, title = figure.section.partition(":")
    if title:
        pack = next(pack for pack in guide_to(game).stats.packs() if pack.title == title)
        if kind == "families":
            return f"Wins of a seat that {pack.holding} one of the {figure.name}"
        return (
            f"Wins of a seat that {pack.holding} {figure.name}"
            if kind == "wins"
            else f"How often {figure.name} {pack.use}"
        )
    if kind == "moves":
        return f"How often bots choose “{figure.name}”"
    return f"Wins of {_subject(figure)}" if kind in ("seats", "bots") else figure.name


def about_change(game: Game, before: Sequence[Figure], after: Sequence[Figure]) -> Iterator[Finding]:
    old = {(figure.section, figure.id): figure for figure in before}
    changes = {figure: figure.change for figure in after if figure.change}
    clear = [figure for figure, change in changes.items() if change.verdict]
    pairs = {figure.id: spelled(figure) for figure in in_section(after, "pairs")}
    if pairs:
        yield Finding("Deals", f"Play differs on {pairs['moves']} of the deals, and the winner on {pairs['winners']}.")
    if not in_section(clear, "seats"):
        widest = max((changes[figure] for figure in in_section(after, "seats")), key=lambda change: abs(change.value))
        where = "the seats’ chances" if clear else f"any of {len(changes)} figures"
        doubt = ", though there is too little data to rule one out" if max(widest.high, -widest.low) > ROUGH else ""
        shift = f"The largest shift in wins is {spelled_change(widest)}, for {widest.name}."
        yield Finding("Seats" if clear else "Overall", f"No clear change in {where}{doubt}. {shift}")
    for section in dict.fromkeys(figure.section for figure in clear):
        figures = sorted(in_section(clear, section), key=lambda figure: -abs(changes[figure].value))
        named = figures if section in MAIN else figures[:MOST_NAMED]
        topic = capital(section.rpartition(":")[2])
        for figure in named:
            span = f"from {value_of(old[section, figure.id])} to {value_of(figure)}"
            text = f"{full_name(game, figure)}: {span}, a change of {spelled_change(changes[figure])}."
            yield Finding(topic, text, notable=True)
        if len(named) < len(figures):
            yield Finding(topic, f"And {counted(len(figures) - len(named), 'smaller change')} of that kind.")
