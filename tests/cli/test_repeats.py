import pytest
import typer
from typer.core import TyperGroup, TyperOption

from plaza.cli import app


def single_flags(command, words=""):
    if isinstance(command, TyperGroup):
        for name, inner in command.commands.items():
            yield from single_flags(inner, f"{words} {name}")
    else:
        yield from ((words, flag) for flag in command.params if isinstance(flag, TyperOption) and not flag.multiple)


def test_no_flag_of_any_command_takes_two_values(run):
    flags = list(single_flags(typer.main.get_command(app)))
    assert {(" sweep", "goal"), (" edition export", "edition")} <= {(words, flag.name) for words, flag in flags}
    for words, flag in flags:
        name = flag.opts[0]
        if flag.secondary_opts:
            assert "not both" in run(f"{words} {name} {flag.secondary_opts[0]} --help", status=2)
        elif not flag.is_flag:
            assert f"{name} is given as '1' and again as '2'" in run(f"{words} {name} 1 {name}=2 --help", status=2)


@pytest.mark.parametrize(
    "line",
    [
        "play plague --option rounds_to_win=1 --option rounds_to_win=2",
        "compare plague --with cards.R1.vp=1 --with cards.r1.VP=2",
        "compare plague --with constants.hand_size=1 --with constants.hand_size.value=2",
    ],
)
def test_no_key_takes_two_values(run, line):
    assert "is given as '1' and again as '2'" in run(line, status=2)


def test_saying_the_same_twice_loses_nothing_and_is_allowed(run):
    twice = "--seed 1 --force --option rounds_to_win=1"
    assert "Stopped" in run(f"play plague {twice} {twice}")
