"""Tables, lessons and replays for any host. Nothing here does I/O, starts a thread or knows of HTTP.

A host makes a `hall.Hall` from the three things that `hosting` describes, and passes each request to
`operations.perform`. The hall has a `room` for each table in use, which holds one immutable `table`. A plain function
in `play` or `seating` makes the next table from it; the room puts that in the store, and only then shows it, through
`replies` and each reader's `narrator`. Bots take the same path from `bot_seats`.
"""
