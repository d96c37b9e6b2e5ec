"""Figures as people read them. The width of an interval decides how many digits are worth showing."""

import math

from plaza.lab.figures import Figure


def spelled(figure: Figure) -> str:
    """'31% ± 1', or '0% (0 to 4)' where the interval is lopsided."""
    return f"{value_of(figure)} {interval_of(figure)}"


def spelled_change(change: Figure) -> str:
    """'+2.1 ± 0.8 points'."""
    return f"{value_of(change, signed=True)} {interval_of(change)}{' points' if change.share else ''}"


def value_of(figure: Figure, signed: bool = False) -> str:
    return _number(figure, figure.value, signed) + ("%" if figure.share and not signed else "")


def interval_of(figure: Figure) -> str:
    if math.isinf(figure.low):
        return "(no interval yet)"
    below, above = figure.value - figure.low, figure.high - figure.value
    if min(below, above) < 0.7 * max(below, above):
        return f"({_number(figure, figure.low)} to {_number(figure, figure.high)})"
    return f"± {_number(figure, max(below, above))}"


def percent(share: float) -> str:
    return f"{share * 100:.1f}".removesuffix(".0") + "%"


def _number(figure: Figure, number: float, signed: bool = False) -> str:
    scale = 100 if figure.share else 1
    reach = max(figure.value - figure.low, figure.high - figure.value) * scale
    digits = 0 if reach >= 5 or not reach else 1 if reach >= 0.3 else 2 if reach >= 0.01 else 3
    rounded = round(number * scale, digits)
    if figure.share and rounded == 100:
        return "100"
    return f"{rounded:{'+' if signed else ''},.{digits}f}".replace("-", "−") if rounded else "0"
