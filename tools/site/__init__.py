"""Builds the static site. scripts/site installs the tools, and runs this under the same Python as Pyodide's."""
