import shutil

import pytest
from hypothesis import settings

from .impostors import compile_impostor

# The same examples on every run, and no verdict that depends on the clock.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def impostor(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs cc, which is not installed")
    return compile_impostor(tmp_path_factory.mktemp("impostor"))
