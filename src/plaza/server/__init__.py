"""The table server. Its public face is HTTP (docs/http.md); nothing here is for importing."""
