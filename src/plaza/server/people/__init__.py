"""What lasts between games, on a server: people, their devices and their clubs."""
