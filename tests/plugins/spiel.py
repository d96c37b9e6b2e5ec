"""OpenSpiel's checks of the games from outside."""

import pyspiel
from open_spiel.python.algorithms import cfr, expected_game_score, exploitability

import plaza.adapters.openspiel  # noqa: F401
from tests.support.plugins import EXAMPLES


def endings(ours, theirs, information):
    """Walks both trees in step."""
    assert (ours.current_player(), ours.returns()) == (theirs.current_player(), theirs.returns())
    assert ours.legal_actions() == theirs.legal_actions()
    if ours.is_chance_node():
        assert ours.chance_outcomes() == theirs.chance_outcomes()
    elif not ours.is_terminal():
        information.add((ours.information_state_string(), theirs.information_state_string()))
    return ours.is_terminal() + sum(endings(ours.child(a), theirs.child(a), information) for a in ours.legal_actions())


for name in EXAMPLES:
    pyspiel.random_sim_test(pyspiel.load_game(f"plaza_{name}"), num_sims=1, serialize=True, verbose=False)

kuhn, original, information = pyspiel.load_game("plaza_kuhn"), pyspiel.load_game("kuhn_poker"), set()
for ask in ("min_utility", "max_utility", "utility_sum", "num_distinct_actions", "max_chance_outcomes"):
    assert getattr(kuhn, ask)() == getattr(original, ask)()
assert kuhn.get_type().utility == original.get_type().utility
count = endings(kuhn.new_initial_state(), original.new_initial_state(), information)
assert len(information) == len(dict(information)) == 12

solver = cfr.CFRPlusSolver(kuhn)
for _ in range(25):
    solver.evaluate_and_update_policy()
policy = solver.average_policy()
assert exploitability.exploitability(kuhn, policy) < 0.01
assert abs(expected_game_score.policy_value(kuhn.new_initial_state(), [policy] * 2)[0] + 1 / 18) < 0.005
print(f"{count} endings agree")
