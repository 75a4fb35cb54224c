import pytest

from tests.host.hosting import Server


@pytest.fixture(scope="session")
def common_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.stop()


@pytest.fixture
def server(common_server):
    """Tests share it, so each has players of its own."""
    yield common_server
    common_server.drop_clients()


@pytest.fixture
def own_server(tmp_path):
    started = []

    def start(*flags):
        started.append(Server(tmp_path, *flags))
        return started[-1]

    yield start
    for server in started:
        server.drop_clients()
        server.stop()
