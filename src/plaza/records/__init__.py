"""Games as they are played and as they are kept."""
