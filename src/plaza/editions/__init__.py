"""Component tables to and from files, with errors that name the cell."""
