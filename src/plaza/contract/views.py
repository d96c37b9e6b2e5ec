"""Clauses on views: what they hold, their words, and their samples."""

import copy
import json
import pickle

from plaza.contract.clauses import Broken, difference, require, viewer_name, where
from plaza.contract.trials import some_states, states_of, viewers
from plaza.core.fields import frozen
from plaza.core.words import names_for
from plaza.records.record import Record


def views_are_snapshots(record: Record) -> None:
    """A view is a snapshot that pickles, and only the mover's has legal moves. Its common part is everyone's."""
    game = record.game
    for state in some_states(record, 10):
        for seat in viewers(game):
            view = state.view(seat)
            legal = state.legal_moves() if seat is not None and seat == state.to_move else []
            require((view.seat, view.to_move) == (seat, state.to_move), "A view has the wrong seat or mover.", state)
            require(view.legal_moves() == legal, f"The view of {viewer_name(seat)} has the wrong moves.", state)
            require(view.legal_actions() == [*map(game.action_of, legal)], "A view has the wrong actions.", state)
            common = game.words.common_dict(view)
            is_apart = common.keys().isdisjoint(game.words.own_dict(view))
            is_common = common == game.words.common_dict(state.view(None))
            require(is_common and is_apart, f"The view of {viewer_name(seat)} differs in its common part.", state)
    for state in some_states(record, 4)[:-1]:
        view = state.view(game.players - 1)
        before = frozen(view), view.as_dict(), str(view)
        require(pickle.loads(pickle.dumps(view)) == view == copy.deepcopy(view), "A view's copy differs.", state)
        require(view != state.view(0), "Two seats have one view.", state)
        state.playout(1)
        require((frozen(view), view.as_dict(), str(view)) == before, "Playing on changed an earlier view.", state)
        require(view != state.view(game.players - 1), "The last view is the same as an earlier one.", state)


def everything_has_words(record: Record) -> None:
    """Every position and move can be put in words, and no two legal moves have one label."""
    game, words = record.game, record.game.words
    json.dumps(words.components())
    for seat in viewers(game) if game.from_outside else (0, None):
        before = None
        for state in states_of(record):
            view = state.view(seat)
            names, position = names_for(view), view.as_dict()
            require(json.loads(json.dumps(position)) == position, "A view does not come back from JSON.", state)
            require(str(view).endswith(words.prompt(view, names)), "A view's text lacks its prompt.", state)
            json.dumps(words.controls(view, names))
            labels = [words.label(view, action, names) for action in view.legal]
            require(len(set(labels)) == len(labels), f"Two legal moves have one label, in {labels}.", state)
            require(len(labels) < 2 or not words.is_forced(view), "A choice is taken for a forced move.", state)
            if before is not None:
                entry = json.loads(json.dumps(words.narrate(before, view, names)))
                ends = (".", "!", "?") if game.from_outside else (".",)
                require(entry["text"].endswith(ends), f"The log's {entry['text']!r} lacks a full stop.", state)
                require("round_end" in entry or view.round == before.round, "A round ended with no summary.", state)
            before = view


def samples_agree(record: Record) -> None:
    """Bots can imagine positions that agree with a view, and play on from them."""
    game = record.game
    for state in some_states(record, 3 if game.from_outside else 15):
        for seat in viewers(game):
            view = state.view(seat)
            for seed in range(2):
                sample = view.sample(seed)
                if (again := sample.view(seat)) != view:
                    found = difference(frozen(view), frozen(again), "view")
                    raise Broken(f"A sample disagrees with the view of {viewer_name(seat)}: {found}. {where(state)}")
                require(frozen(view.sample(seed)) == frozen(sample), "One seed gave two samples.", state)
            if seat == 0:
                public = state.view(None).history
                require(sample.view(1).history == public, "A sample gives another seat a secret history.", state)
                sample.playout(3)
                require(sample.winners and view == state.view(0), "Playing on in a sample changed its view.", state)
