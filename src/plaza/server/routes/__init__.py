"""`api` and `live` are public and stay as they are. The rest, under /ui, serve the pages and change with them."""
