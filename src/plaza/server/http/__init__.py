"""Requests and sockets. Each passes `guard`, and becomes one of the tables' operations."""
