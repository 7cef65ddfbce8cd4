from django.views.decorators.http import require_http_methods

# For a page that takes its own form.
require_safe_or_post = require_http_methods(["GET", "HEAD", "POST"])
