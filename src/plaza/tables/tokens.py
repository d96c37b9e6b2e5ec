"""Tokens are given out once. The server keeps and compares only their hashes, called keys."""

import hashlib
import secrets

LENT = "lent-"  # begins a token that stands for another, at one of its holder's devices


def new_id() -> str:
    return secrets.token_hex(12)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
