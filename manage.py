#!/usr/bin/env python
"""Django's own commands, for development. Hosts use the `iridium` command."""

import os

from django.conf import settings
from django.core.management import execute_from_command_line

from iridium_site.hosting.data_folder import make_data_folder

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "iridium_site.settings")
    make_data_folder(settings.DATA_DIR)
    execute_from_command_line()
