"""The `swing` command, which is `manage.py` under another name."""

import io
import os
import sys

from django.core.management import execute_from_command_line
from django.db import OperationalError

from swing.hosting.environment import BadSetting
from swing.hosting.failures import cause_of


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "swing.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows, or an ASCII locale, cannot encode every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute_from_command_line()
    except BadSetting as error:
        sys.exit(str(error))
    except OperationalError as error:
        sys.exit(cause_of(error))
