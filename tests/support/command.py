"""Run the command line in this process, or as a child where the process itself is what is tested."""

import sys

from click.testing import CliRunner

from gridwright.engine.cli import cli

COMMAND = [sys.executable, "-c", "from gridwright.engine.cli import main; main()"]


def run(*arguments, stdin=None):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], input=stdin, catch_exceptions=False)
