"""What `plaza check-game` runs. Plaza's own games all have secrets, so no clause may go untried."""

import pytest

from plaza.contract import CLAUSES


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.__name__)
def test_the_game_keeps_the_clause(record, clause):
    clause(record)
