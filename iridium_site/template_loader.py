"""Templates are indented for people. Browsers and streams are spared that white space."""

import re

from django.template import Origin
from django.template.loaders import filesystem

INDENT = re.compile(r"^ +", re.MULTILINE)


class UnindentingLoader(filesystem.Loader):
    """Only a template's own text is touched, never the values that are put into it."""

    def get_contents(self, origin: Origin) -> str:
        contents: str = super().get_contents(origin)
        return INDENT.sub("", contents) if origin.name.endswith(".html") else contents
