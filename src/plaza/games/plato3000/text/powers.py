"""Each power in words, with the edition's numbers."""

from itertools import combinations

from plaza.core.bits import members_of
from plaza.core.text import counted, listed
from plaza.core.words import Json
from plaza.games.plato3000.components.cards import POWERS, Card
from plaza.games.plato3000.rules.setup import Settings
from plaza.games.plato3000.rules.society import Society, cards_for_power, empty_societies

RESEARCH_POWERS = ("farmer", "fisherman", "merchant")


def power_text(card: Card, settings: Settings) -> str | None:
    s = settings
    return {
        "physics": "Research again at once.",
        "metaphysics": "Take any discard, with all the cards above it.",
        "utopia": f"Worth your number of distinct Jobs. Needs {s.utopia_jobs} to play.",
        "mechanic": f"Each cancels the cost of {counted(s.mechanic_engines, 'Engine')} in your Society.",
        "farmer": f"Keep {counted(s.farmer_extra, 'more card')} when you research.",
        "fisherman": f"View {s.fisherman_view} cards when you research.",
        "merchant": f"Shed {counted(s.merchant_extra, 'held card')} to keep {s.merchant_extra} more in a research.",
        "philosopher": f"Score {s.philosopher_bonus} for each Theory in all Societies.",
        "historian": "Take any one card out of a discard.",
        "priest": f"Begin a Job with only {counted(s.priest_job_size, 'card')}.",
        "soldier": "Your first each round may eliminate a card from any Society.",
        "engine": "Wild when you begin a Job. Costs points, held or played.",
    }.get(card.power or card.kind)


def cards_needed(card: Card, settings: Settings) -> int | None:
    """How many of a Job switch its power on."""
    return cards_for_power(settings, POWERS.index(card.power)) if card.kind == "job" and card.power else None


def powers_of(society: Society) -> list[str]:
    return [power for number in members_of(society.powers) if (power := POWERS[number])]


def research_mixes(settings: Settings) -> list[Json]:
    """What a research allows with each mix of the powers that change it."""
    mixes = []
    for size in range(len(RESEARCH_POWERS) + 1):
        for mix in combinations(RESEARCH_POWERS, size):
            society = empty_societies(settings)[0]
            society.powers = sum(1 << POWERS.index(power) for power in mix)
            mixes.append({"powers": list(mix), "text": research_text(society)})
    return mixes


def research_text(society: Society) -> str:
    """What a research allows: 'view 2 or 3, and keep 1 or 2'."""
    s = society.settings
    views = [s.research_view, s.fisherman_view] if society.may_view_fewer() else [society.most_viewed()]
    keeps = range(s.research_keep, min(society.most_kept(), views[-1]) + 1)
    text = f"view {listed(views, 'or')} and keep {listed(keeps, 'or')}"
    shed = society.most_shed()
    return f"{text}, or {shed} more by shedding" if shed else text
