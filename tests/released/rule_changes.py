"""Shows that the released records pin the rules: each of these small deliberate changes must fail one of them.

`python -m tests.released.rule_changes` makes each in turn on an uncompiled copy of the source. `.ci/run` runs it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
CAUGHT = 3  # an exit status that no crash gives

# For each game: the wrong rule, and the file in its rules/ folder with the code before and after.
CHANGES = {
    "plague": {
        "The Cleric need not wait": ("tricks", "if plague_seen or hand == self.deck.cleric:", "if True:"),
        "Any plague may lead": ("tricks", "return armies if armies else plagues", "return armies | plagues"),
        "The later of equal cards wins": ("tricks", "strength > self.best_strength", "strength >= self.best_strength"),
        "The lowest plague counts": ("tricks", "cv[card] > self.deck.cv", "cv[card] < self.deck.cv"),
        "The Fortress wins only on odd cards": ("tricks", "(odd == 0 or odd == others)", "odd == others"),
        "An Alchemist's plague counts once": ("turn", "deck.vp[plague] * factor", "deck.vp[plague]"),
        "A plagued Princess doubles": ("powers", "power == PRINCESS and clean", "power == PRINCESS"),
        "A Mercenary takes a guarded pile": ("piles", "~(self.owned[seat] | self.guarded)", "~self.owned[seat]"),
        "A Beast is asked in the last trick": ("powers", "BEAST and not table.is_last_trick()", "BEAST"),
        "The fewest VP break a tie": ("scoring", "table.total_vp[seat] > most", "table.total_vp[seat] < most"),
    },
    "plato3000": {
        "The last card may be played": ("expand", "if hand.size > 1:", "if hand.size > 0:"),
        "A Theory may follow a trade": ("expand", "if table.theorised or table.traded:", "if table.theorised:"),
        "Utopia needs one Job more": ("expand", "distinct_jobs < table", "distinct_jobs <= table"),
        "Every Soldier eliminates": ("expand", "table.soldiers_used |= only(table.seat)", "pass"),
        "A partner with no cards trades": ("expand", "[partner_of(table.seat)] > 0", "[partner_of(table.seat)] >= 0"),
        "Fishermen are asked with two cards left": ("explore", "deck_size() > table", "deck_size() >= table"),
        "Merchants never weaken Farmers": ("society", "FARMER) and not self.has_weakened_farmers()", "FARMER)"),
        "Mechanics mend the best Engine first": ("scoring", "] < deck.points[found]", "] > deck.points[found]"),
        "A held Utopia costs nothing": ("scoring", " - hand.count(utopias)", ""),
        "The target must be passed": ("standings", ">= settings.target", "> settings.target"),
    },
    "plethora": {
        "A gemstone die walks": ("walking", "die != GEM and ", ""),
        "A purchase takes one more": ("gemstones", "gem) > table.bought", "gem) >= table.bought"),
        "Only one gemstone shifts": ("gemstones", "min(amount(held, gem), ", "min(1, amount(held, gem), "),
        "A gemstone die picks up silver": ("silver", "offered_from(FIGURE)", "offered_from(FIGURE - 1)"),
        "Gold is sold anywhere": ("silver", "mat.place == GOLDSMITH and ", ""),
        "The fee counts rendezvous": ("commissions", "occupied(mat.commissions)", "occupied(mat.rendezvous)"),
        "Gold never runs out": ("commissions", "min(cards.gold[card], table.gold)", "cards.gold[card]"),
        "A tile's silver never runs out": ("drawing", "min(silver, table.silver)", "silver"),
        "The game goes on for one more card": ("table", "self.cards_to_go() <= 0", "self.cards_to_go() < 0"),
        "Silver and gold break no tie": ("scoring", "return purse >> MONEY_SHIFT", "return 0"),
    },
}


def follow_records(name):
    """Runs in a process of its own, on the changed copy."""
    from plaza.records.file import game_in
    from tests.support.references import Disagreement, follow, references_in

    references = [each for path in Path(__file__).parent.glob(f"*/{name}.jsonl.xz") for each in references_in(path)]
    try:
        for reference in sorted(references, key=lambda reference: len(reference["steps"])):
            follow(game_in(json.loads(reference["record"])), reference)
    except Disagreement:
        sys.exit(CAUGHT)


def status_of(copy, name):
    command = [sys.executable, "-m", "tests.released.rule_changes", name]
    return subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(copy)}, timeout=300).returncode


def rewrite(file, text):
    """Python would take kept bytecode for a file of the same size and second."""
    file.write_text(text, "utf-8")
    for kept in file.parent.glob(f"__pycache__/{file.stem}.*"):
        kept.unlink()


def main():
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "src/plaza", copy / "plaza", ignore=shutil.ignore_patterns("*.so", "*.pyd", "*.pyc"))
        for name, changes in CHANGES.items():
            assert status_of(copy, name) == 0, f"{name}'s records fail with no change at all"
            for wrong_rule, (topic, before, after) in changes.items():
                file = copy / "plaza/games" / name / "rules" / f"{topic}.py"
                source = file.read_text("utf-8")
                assert source.count(before) == 1, f"{before!r} is no longer once in {name}'s {file.name}"
                rewrite(file, source.replace(before, after))
                if status_of(copy, name) != CAUGHT:
                    print(f"Not caught in {name}: {wrong_rule}.")
                    missed += 1
                rewrite(file, source)
    print(f"{sum(map(len, CHANGES.values())) - missed} rule changes caught, {missed} missed.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    follow_records(sys.argv[1]) if sys.argv[1:] else main()
