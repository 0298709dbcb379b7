"""What a run can see of the machine, and what it leaves behind."""

import json
import os
import signal
import socket
import uuid
from contextlib import suppress
from pathlib import Path

import pytest

from forkpoint.probe.inside.waiting import wait_until


def test_refuses_without_bubblewrap(bare_lab, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    result = bare_lab.probe()
    assert result.exit_code == 2
    assert "Install bubblewrap" in result.stderr
    assert not bare_lab.npm_calls("")


def test_refuses_when_bubblewrap_cannot_start(bare_lab, tmp_path):
    (tmp_path / "bin/bwrap").write_text("#!/bin/sh\necho 'bwrap: Permission denied' >&2\nexit 1\n")
    (tmp_path / "bin/bwrap").chmod(0o755)
    result = bare_lab.probe()
    assert result.exit_code == 2
    assert "bwrap: Permission denied" in result.stderr
    assert "user namespaces" in result.stderr
    assert not bare_lab.npm_calls("")


def test_has_its_own_loopback_and_no_other_network(lab):
    with socket.create_server(("127.0.0.1", 0)) as outside:
        address = outside.getsockname()
        socket.create_connection(address).close()
        seen = lab.outcome_of(f"""
            import errno, socket
            refusal = errno.errorcode.get(socket.socket().connect_ex({address}))
            return f"{{[name for _, name in socket.if_nameindex() if name != 'lo']}} {{refusal}}"
        """)
    interfaces, refusal = seen.rsplit(" ", 1)
    # Some kernels put an unconfigured tunnel device in every network namespace.
    tunnels = {"tunl0", "sit0", "gre0", "gretap0", "erspan0", "ip_vti0", "ip6_vti0", "ip6tnl0", "ip6gre0"}
    assert set(json.loads(interfaces.replace("'", '"'))) <= tunnels
    assert refusal == "ECONNREFUSED"


def test_shows_no_file_of_the_user_or_the_project(lab, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    paths = [str(path) for path in (tmp_path / "private.txt", lab.root, Path.home(), Path(__file__))]
    seen = lab.outcome_of(f"""
        import os
        return str([path for path in {paths} if os.path.exists(path)] + os.listdir("/home/reader"))
    """)
    assert seen == "['project']"


def test_no_process_inside_has_the_users_environment(lab, monkeypatch):
    monkeypatch.setenv("SOME_SETTING", "FROM-OUTSIDE")
    seen = lab.outcome_of("""
        import os, pathlib
        agent.start()
        files = [file for file in pathlib.Path("/proc").glob("[0-9]*/environ") if os.access(file, os.R_OK)]
        everything = b"".join(file.read_bytes() for file in files)
        return f"{b'ANTHROPIC_BASE_URL' in everything} {b'FROM-OUTSIDE' in everything} {os.getuid()}"
    """)
    assert seen == "True False 1000"


def test_programs_are_read_only(lab):
    seen = lab.outcome_of("""
        import os
        folders = ["/usr/bin", "/opt/release", "/opt/libraries/forkpoint/probe", "/tmp"]
        return str([folder for folder in folders if not os.statvfs(folder).f_flag & os.ST_RDONLY])
    """)
    assert seen == "['/tmp']"


def running(name):
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if file.read_bytes().startswith(name.encode()):
                return True
    return False


def with_a_daemon(lab, then):
    """An experiment that detaches a process, and that process's name."""
    name = f"daemon-{uuid.uuid4()}"
    body = f"""
        import subprocess, time
        agent.start()
        daemon = subprocess.Popen(["{name}", "600"], executable="/bin/sleep", start_new_session=True)
        {then}
    """
    lab.experiment("daemon", body)
    return name


def test_nothing_outlives_a_failure(lab):
    name = with_a_daemon(lab, "raise ValueError(f'alive: {daemon.poll() is None}')")
    result = lab.probe("daemon")
    assert result.exit_code == 3
    assert "alive: True" in result.stdout
    wait_until(lambda: not running(name), "the daemon to end")


def test_nothing_outlives_the_time_limit(lab, monkeypatch):
    monkeypatch.setattr("forkpoint.probe.sandbox.RUN_SECONDS", 1)
    name = with_a_daemon(lab, "time.sleep(600)")
    result = lab.probe("daemon")
    assert result.exit_code == 3
    assert "stopped at the limit" in result.stdout
    wait_until(lambda: not running(name), "the daemon to end")


@pytest.mark.parametrize(("stop", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_nothing_outlives_an_interruption(lab, stop, code):
    name = with_a_daemon(lab, "time.sleep(600)")
    process = lab.spawn("daemon")
    try:
        wait_until(lambda: running(name), "the daemon to start")
        os.kill(process.pid, stop)
        assert process.wait(60) == code
    finally:
        process.kill()
    wait_until(lambda: not running(name), "the daemon to end")
    assert not lab.recorded()
