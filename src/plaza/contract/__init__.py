"""What every game promises the rest of Plaza. `plaza check-game` and tests/contract both run these clauses.

A clause is given a whole game's record, and raises `Broken` to say what is wrong. Its docstring is the promise.
"""

from plaza.contract import positions, secrecy, views
from plaza.contract.clauses import Broken, Clause, Untried

CLAUSES: tuple[Clause, ...] = (
    positions.moves_decide_all,
    positions.moves_are_well_formed,
    positions.games_end,
    positions.refusals_change_nothing,
    positions.copies_are_whole,
    positions.records_replay,
    views.views_are_snapshots,
    views.everything_has_words,
    secrecy.history_hides_last_words,
    secrecy.log_tells_no_more_than_views,
    secrecy.twins_look_the_same,
    secrecy.twins_are_treated_alike,
    views.samples_agree,
)

__all__ = ["CLAUSES", "Broken", "Clause", "Untried"]
