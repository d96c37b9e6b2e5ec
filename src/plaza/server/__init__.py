"""One host of `plaza.tables`. Its public face is HTTP (docs/http.md); nothing here is for importing."""
