"""The table server. Its public face is HTTP (docs/http.md); nothing here is for importing.

A request passes `guard` and reaches `routes`, which asks the `hall` for a `room`. The room holds one immutable `table`.
A plain function in `play` or `seating` makes the next table from it; the room puts that in the `store`, and only then
shows it, through `replies` and each reader's `narrator`. Bots take the same path from `bot_seats`, and think in
`workers`.
"""
