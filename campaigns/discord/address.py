"""The address of a Discord webhook, checked so that a request can go nowhere else."""

import re

ADDRESS = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?"
    r"/webhooks/(\d{15,25})/([\w-]{20,200})/?(?:\?(.*))?",
    re.ASCII | re.IGNORECASE,
)
# Of the options that Discord documents, only the thread is kept. The site always asks to wait.
OPTION = re.compile(r"thread_id=(\d{15,25})|(?:wait|with_components)=(?:true|false|1|0)", re.ASCII | re.I)


def webhook_address(url: str) -> str:
    """The address rebuilt from its id and token, so that nothing else of it can steer a request."""
    found = ADDRESS.fullmatch(url)
    if found is None:
        raise ValueError("Paste a webhook URL from Discord. It begins https://discord.com/api/webhooks/.")
    thread = ""
    for text in filter(None, (found[3] or "").split("&")):
        option = OPTION.fullmatch(text)
        if option is None:
            raise ValueError("After the ? of a URL from Discord, only thread_id= and its number can follow.")
        if option[1]:
            thread = f"?thread_id={option[1]}"
    return f"https://discord.com/api/webhooks/{found[1]}/{found[2]}{thread}"
