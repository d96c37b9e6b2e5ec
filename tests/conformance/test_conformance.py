"""Games that a separate, slow implementation of the rules played, with the default edition and every option."""

from pathlib import Path

import pytest

import plaza
from tests.support.references import follow, references_in


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.xz")), ids=lambda path: path.name.split(".")[0])
def test_the_reference_games_agree(path):
    references = list(references_in(path))
    assert references
    for reference in references:
        follow(plaza.load(reference["game"], players=reference["players"], **reference["options"]), reference)
