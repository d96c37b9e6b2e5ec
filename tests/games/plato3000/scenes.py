"""Positions for tests: dealt to order, or found in seeded games."""

import plaza


def edition_with(cards=None, **constants):
    tables = plaza.load("plato3000").edition.as_dict()
    for row in tables["constants"]:
        row["value"] = constants.get(row["name"], row["value"])
    return tables | ({"cards": cards(tables["cards"])} if cards else {})


def deal(state, *hands):
    """Each hand is its named cards, made up to size with whatever is most plentiful and unnamed."""
    named = {card for hand in hands for card in hand.split()}
    for seat in range(state.game.players):
        wanted = hands[seat].split() if seat < len(hands) else []
        for index in range(state.game.settings.hand_size):
            odds = {move: p for move, p in state.chance_outcomes().items() if move.split()[1] not in named}
            state.play(f"deal {wanted[index]}" if index < len(wanted) else max(odds, key=odds.get))
    return state


def dealt(*hands, players=2, edition=None, **options):
    """Two decks, unless told otherwise, so that no card runs short."""
    return deal(plaza.load("plato3000", players, edition, **{"decks": 2, **options}).new_state(), *hands)


def play(state, moves):
    """Moves joined by commas. `explore` is a plain research, and `pass` is a whole turn that changes no hand."""
    for move in moves.split(", "):
        if move in ("explore", "pass"):
            state.play("research")
            card = _plain_research(state)
            if move == "pass":
                state.play(f"discard {card}")
        else:
            state.play(move)
    return state


def _plain_research(state):
    if state.to_move != plaza.CHANCE:
        state.play("look 2")
    drawn = []
    while state.to_move == plaza.CHANCE:
        odds = state.chance_outcomes()
        drawn.append(max(odds, key=odds.get).split()[1])
        state.play(f"draw {drawn[-1]}")
    if len(drawn) > 1:
        state.play(f"toss {drawn[0]}")
    return drawn[-1]


def with_powers(*jobs, hand="", **options):
    """Seat 0 has begun these Jobs, one a turn, and is about to explore again."""
    sets = [f"{job} {job} {job}" for job in jobs]
    state = dealt(" ".join([*sets, hand]), edition=edition_with(hand_size_2=12), **options)
    for cards in sets:
        state.play("research")
        card = _plain_research(state)
        play(state, f"begin {cards}, discard {card}, pass")
    return state


def moves_of(state, verb):
    return [move for move in state.legal_moves() if move.split()[0] == verb]


def hand_of(state, seat):
    return state.view(seat).as_dict()["hand"]


def crowded():
    """Four Societies, one of 25 cards, and two discards of 17 to 20, as seat 0 holds 18 cards or more."""
    doubled = edition_with(lambda cards: [row | {"copies": 2 * row["copies"]} for row in cards], hand_size_4=20)
    game = plaza.load("plato3000", 4, doubled, decks=2)
    for seed in range(200):
        match, easy = plaza.Match(game, seed=seed), plaza.bot("easy", seed=seed)
        while match.state.round_number() == 0:
            view = match.state.view(match.state.to_move)
            now = view.as_dict()
            laid = max(len(society["cards"]) for society in now["societies"])
            piles = all(17 <= len(pile) <= 20 for pile in now["discards"].values())
            if (view.seat, now["phase"]) == (0, "expand") and laid >= 25 and piles and len(now["hand"]) >= 18:
                return match.record
            match.play(_crowding(now, easy.choose(view), view.legal_moves()))
    raise AssertionError("no seed crowds the table")


def _crowding(now, sensible, legal):
    """Seat 0 hoards, and MetaPhysics serves only to cut a discard back to 17."""
    name, longest = max(now["discards"].items(), key=lambda pile: len(pile[1]))
    if now["phase"] == "explore":
        return "research"
    if now["phase"] == "recover":
        return f"take {name} {len(longest) - 17}"
    if len(longest) > 18 and "theory metaphysics" in legal:
        return "theory metaphysics"
    hoarding = now["seat"] == 0 and len(now["hand"]) < 21
    return legal[-1] if now["phase"] == "expand" and (hoarding or "metaphysics" in sensible) else sensible
