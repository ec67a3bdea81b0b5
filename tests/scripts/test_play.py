"""`play.py` when setting up goes wrong. Nothing here gets as far as installing."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.helpers import ROOT, eventually

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs file modes and signals")


@pytest.fixture
def project(tmp_path):
    """A copy in which a `venv.py` of the test's own is found before Python's."""
    (tmp_path / "scripts").mkdir()
    for name in ("pyproject.toml", "scripts/play.py", "scripts/_environment.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "venv.py").write_text("raise SystemExit('the disk is on fire')")
    return tmp_path


def test_a_read_only_folder_is_named_as_the_cause(project):
    code = (
        "import os, sys; sys.path.insert(0, 'scripts'); import _environment as env\n"
        "env.ROOT = env.Path()\n"
        "if os.geteuid() == 0: os.seteuid(65534)  # root may write anywhere\n"
        "env.prepare()"
    )
    (project / "pyproject.toml").chmod(0o444)
    project.chmod(0o555)
    done = subprocess.run([sys.executable, "-c", code], cwd=project, capture_output=True, text=True)
    project.chmod(0o755)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "Permission denied" in line) == (1, True)


def test_a_failed_step_shows_what_it_said(project):
    done = subprocess.run([sys.executable, project / "scripts/play.py"], capture_output=True)
    assert (done.returncode, b"the disk is on fire" in done.stderr) == (1, True)


def test_ctrl_c_while_setting_up_ends_quietly(project):
    (project / "venv.py").write_text("import time; open('begun', 'w').close(); time.sleep(60)")
    command = [sys.executable, project / "scripts/play.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        eventually((project / "begun").exists)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate()[1] == b"Setting up .venv (only this once)...\n"
    assert process.returncode == 130
