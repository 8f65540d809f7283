"""Commands for accounts."""

import sys

from iridium_site.accounts.closing import close_account, closing_warnings
from iridium_site.accounts.links import LIFETIME, Purpose, make_link
from iridium_site.accounts.models import ApiToken, User, check_new_name
from iridium_site.hosting.cli.running import confirm, last_address
from iridium_site.hosting.database import prepare_database


def adduser(name: str, token: bool, make_host: bool) -> None:
    prepare_database()
    user = User.objects.named(name).first() or User.objects.create_user(check_new_name(name))
    if make_host:
        user.is_host = True
        user.save(update_fields=["is_host"])
    if token:
        print(ApiToken.issue(user, "Made on the command line"))
    else:
        # Only the link goes to standard output, for scripts.
        print(
            f"{user} can set a password with this link, once, within {LIFETIME.days} days:", file=sys.stderr
        )
        print(last_address() + make_link(Purpose.PASSWORD, user))


def close(name: str, yes: bool) -> None:
    prepare_database()
    user = User.objects.named(name).first()
    if user is None:
        sys.exit(f"No account is named {name!r}.")
    for warning in closing_warnings(user):
        print(warning, file=sys.stderr)
    confirm(f"Close the account {user}?", yes)
    close_account(user)
    print("The account is closed. Its entries stay in the logs.")
