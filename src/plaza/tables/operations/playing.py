"""What a seat does at a table. An operation that changes it replies with the table and the new log entries."""

from pydantic import Field

from plaza.core.game import Game
from plaza.core.words import Json
from plaza.games import game_class
from plaza.tables import asking_back, limits, opening, play
from plaza.tables.errors import Refusal
from plaza.tables.hosting import Work, Write
from plaza.tables.learning import advice
from plaza.tables.operations.arguments import Arguments, ChatLine, Options, Version, Word
from plaza.tables.operations.calls import Answer, Player
from plaza.tables.tokens import key_of, new_token


class Move(Arguments):
    version: Version
    move: Word


class Allowing(Arguments):
    allows: bool


class Gesture(Arguments):
    version: Version
    moves: list[Word] = Field(min_length=1, max_length=limits.MOVES_AT_ONCE)


class Why(Arguments):
    move: Word


class Undo(Arguments):
    version: Version
    moves: int = Field(1, ge=1)


class Chat(Arguments):
    text: ChatLine


class Rematch(Arguments):
    """What is left out stays as it was, or for another game is its default, with as many seats as it allows."""

    game: Word | None = None
    players: int | None = None
    options: Options | None = None
    waits_for_host: bool = False  # so that the others may decline

    def game_after(self, old: Game) -> Game:
        if self.game in (None, old.name):
            options = old.options if self.options is None else self.options
            return opening.game_for_table(old.name, self.players or old.players, options, old.edition)
        kind = game_class(self.game)
        players = self.players or min(kind.player_counts, key=lambda count: abs(count - old.players))
        return opening.game_for_table(kind.name, players, self.options or {}, None)


async def make_move(player: Player, asked: Move) -> Answer:
    """Replies with the table and the new log entries, once the move and the chance moves after it are stored."""
    return await player.change(lambda table: play.make_moves(table, player.seat, asked.version, [asked.move]))


async def make_gesture(player: Player, asked: Gesture) -> Answer:
    """Several moves, all or none. Chance may follow only the last."""
    return await player.change(lambda table: play.make_moves(table, player.seat, asked.version, asked.moves))


async def why(player: Player, asked: Why) -> Json:
    """Why the seat may not make a move now; `detail` is null if it may."""
    try:
        play.check_turn(player.table, player.seat)
    except Refusal as error:
        return {"detail": str(error), "rule": None}
    return play.why_not(player.table.state, asked.move)


async def undo(player: Player, asked: Undo) -> Answer:
    """Takes back up to the reply's `undo` moves. The log gains {kind: "undo", moves}."""
    return await player.change(lambda table: play.take_back(table, player.seat, asked.version, asked.moves))


async def ask_back(player: Player) -> Answer:
    """Asks the other people to let the seat take back its last move. Replies then have `asked_back`."""
    player.hall.remarks.spend(player.key)
    return await player.change(lambda table: asking_back.ask(table, player.seat))


async def answer_back(player: Player, asked: Allowing) -> Answer:
    return await player.change(lambda table: asking_back.answer(table, player.seat, asked.allows))


async def hint(player: Player) -> Json:
    """Where `settings.hints` is on, and on the seat's turn."""
    table = player.table
    if not table.header.setup.settings.hints:
        raise Refusal(403, "hints_off", "Hints are off at this table.")
    play.check_turn(table, player.seat)
    player.hall.hints.spend(player.key)
    return await player.have_done(Work.SEARCH, advice.hint, table.state.view(player.seat), table.names)


async def chat(player: Player, asked: Chat) -> Answer:
    """Where `settings.chat` is on. The log, which spectators read too, gains {kind: "chat", said}."""
    player.hall.remarks.spend(player.key)
    return await player.change(lambda table: play.say(table, player.seat, asked.text))


async def rematch(player: Player, asked: Rematch) -> Json:
    """The first to ask makes the next table, and gets its `host_token`; later askers are sent to the same one.

    Everyone else sees its id as the old table's `rematch`. Each token holds its person's new seat there too.
    """
    hall, room, caller = player.hall, player.room, player.caller
    async with room.lock:
        table = room.table
        if not table.header.over:
            raise Refusal(409, "not_over", "A rematch can start once this game is over.")
        made = table.header.rematch
        if made and (header := (await hall.store.headers([made])).get(made)):
            if asked.game not in (None, header.setup.game):
                title = game_class(header.setup.game).title
                raise Refusal(409, "other_game", f"Someone has already set up {title} as the next game.")
            return {"id": made, "token": caller.token}
        hall.new_tables.spend(caller.sender)
        game, host_token = await player.have_done(Work.CHORE, asked.game_after, table.game), new_token()
        new = opening.rematch_of(table, game, key_of(host_token), hall.clock.time(), asked.waits_for_host)
        new = hall.stamped(new)
        await hall.store.check_space()
        with hall.bots.admitting(new):
            await room.commit(table.with_header(rematch=new.header.id), Write(new, None))
    hall.admit(new, caller.sender)
    return {"id": new.header.id, "token": caller.token, "host_token": host_token}
