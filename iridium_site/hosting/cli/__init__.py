"""The `iridium` command. Each subcommand imports its module late, so `verify` never loads Django."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from uuid import UUID


def between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="iridium",
        description="Character sheets and a provable roll log. With no command, serves the site.",
    )
    parser.add_argument("--version", action="version", version=version("iridium"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, handler: str, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(handler=handler)
        return subparser

    serve = command("serve", "serve.serve", "prepare the database and serve the site")
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in phones on your network")
    serve.add_argument("--port", type=between(1, 65535), default=8000, help="default: 8000")
    serve.add_argument("--workers", type=between(1, 64), default=1, help="processes, on PostgreSQL")
    serve.add_argument("--demo", action="store_true", help="add sample campaigns and print sign-in links")

    adduser = command("adduser", "people.adduser", "make an account if it is new, and print a password link")
    adduser.add_argument("name")
    adduser.add_argument("--token", action="store_true", help="print only a new API token")
    adduser.add_argument("--make-host", action="store_true", help="let this account manage the others")

    verify = command("verify", "verify.verify", "check an exported log, with no server or database")
    verify.add_argument("file", type=Path)
    verify.add_argument(
        "--against", type=Path, metavar="OLDER", help="an earlier export that it must continue"
    )

    command("backup", "data.backup", "save the whole site to a file").add_argument("file", type=Path)
    command("restore", "data.restore", "fill an empty site from a backup").add_argument("file", type=Path)
    command("campaigns", "data.campaigns", "list every campaign with its id")

    erase = command("erase-campaign", "data.erase", "delete a campaign, its characters and its log")
    erase.add_argument("campaign_id", type=UUID, metavar="id")
    close = command("close-account", "people.close", "close an account; its entries stay in the logs")
    close.add_argument("name")
    for final in (erase, close):
        final.add_argument("--yes", action="store_true", help="don't ask first")
    return parser


def main(argv: list[str] | None = None) -> None:
    argv = sys.argv[1:] if argv is None else argv
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["serve", *argv]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Output sent to a file may be in an encoding that lacks a campaign's or a folder's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = vars(make_parser().parse_args(argv))
    module, function = options.pop("handler").split(".")

    def run() -> None:
        getattr(import_module(f"{__name__}.{module}"), function)(**options)

    try:
        if module == "verify":
            run()
        else:
            from iridium_site.hosting.cli.running import site_loaded

            os.environ.setdefault("DJANGO_SETTINGS_MODULE", "iridium_site.settings")
            with site_loaded(options.get("host"), options.get("port")):
                run()
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        sys.exit(130)
