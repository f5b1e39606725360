import pytest

from tests.bootstrap.project import Project


@pytest.fixture
def project(tmp_path):
    """A project whose dependencies this Python already has."""
    return Project(tmp_path).create("pygame-ce>=2.5", "numpy")
