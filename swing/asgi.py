import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "swing.settings")
django.setup()

from campaigns.core.listening import marks_of  # noqa: E402
from swing.web.site import Site  # noqa: E402

application = Site(marks_of)
