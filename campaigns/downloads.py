"""Files that a browser saves."""

import re

from django.http import HttpResponseBase
from django.utils.http import content_disposition_header


def as_download(response: HttpResponseBase, name: str, suffix: str) -> None:
    """Name the download in any script, less what some file system forbids."""
    stem = re.sub(r'[\\/:*?"<>|\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]', "_", name).strip(". ")
    # Fifty characters of four bytes, with the suffix, stay within the usual limit of 255 bytes.
    header = content_disposition_header(True, f"{stem[:50] or 'unnamed'}{suffix}")
    response["Content-Disposition"] = str(header)
