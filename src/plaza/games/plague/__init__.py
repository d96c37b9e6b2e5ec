"""Plague, a trick-taking game of three armies, with the Beasts of Tasnia expansion."""
