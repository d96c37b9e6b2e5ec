"""What builds Plaza, and is no part of it."""
