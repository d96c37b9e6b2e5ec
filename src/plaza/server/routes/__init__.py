"""Routes under /api are public and stay as they are. Those under /ui serve the pages and change with them."""
