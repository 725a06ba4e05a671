import os
import subprocess

import pytest
from letters import BUILD


@pytest.fixture
def cli(tmp_path):
    """Runs glyphwright-cli in the test's folder, and checks its exit status."""

    def run(*arguments, status=0, **environment):
        done = subprocess.run(
            [BUILD / "app/cli/glyphwright-cli", *arguments],
            cwd=tmp_path,
            env=os.environ | {"LC_ALL": "C"} | {name: str(v) for name, v in environment.items()},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == status, done.stderr
        assert "CRITICAL" not in done.stderr
        return done

    return run
