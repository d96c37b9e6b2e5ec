from tests.support.commands import run  # noqa: F401
