from tests.cli.conftest import ttt as ttt
