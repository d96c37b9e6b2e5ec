"""The tables' clock and thinker, and the care of this process."""
