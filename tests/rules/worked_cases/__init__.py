import pytest

pytest.register_assert_rewrite(f"{__name__}.steps", f"{__name__}.paying")
