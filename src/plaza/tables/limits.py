"""Limits, each far above real use. docs/http.md states them."""

SOCKETS_A_SEAT = 200  # and as many again for all spectators together
NAME_LENGTH = 40
EDITION_NAME_LENGTH = 60
CHAT_LENGTH = 300
OPTION_LENGTH = 200
MOVES_AT_ONCE = 64
SUMMARIES_AT_ONCE = 1000
LOG_LENGTH = 100_000  # beyond this only moves are taken, and a game's own limits end those
REPLAY_MOVES = 20_000
PUZZLE_MOVES = 1000
FOLLOWED_MOVES = 3000
PAD_ROUNDS = 100
EXPERIMENTS = 8
EXPERIMENT_GAMES = 200_000
SUMS_A_MINUTE = 1200  # by the companion, which is asked at every tap
TABLES_A_MINUTE = 1200
EDITIONS_A_MINUTE = 120
RECORDS_A_MINUTE = 30
KILOBYTES_A_DAY = 20_000  # of records, editions and the moves of a game played on, that one sender has stored
HINTS_A_MINUTE = 60
REMARKS_A_MINUTE = 60
TABLES_OF_BOTS = 100  # in play at once, with no person playing
MOVES_OF_BOTS_A_SECOND = 100  # at all those tables together, so that they leave the server to people
