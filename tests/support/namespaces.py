"""Two machines on a cable of their own, as network namespaces, so that nothing reaches a real network."""

import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

ADDRESSES = ("192.168.77.1", "192.168.77.2")


@contextmanager
def two_machines():
    """Yields, for each, the words that run a command on it."""
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("needs unshare, nsenter and ip")
    if subprocess.run(["unshare", "-rn", "true"], capture_output=True).returncode:
        pytest.skip("needs network namespaces")
    with ExitStack() as stack:

        def hold(*command):
            holder = subprocess.Popen([*command, "cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            stack.enter_context(holder)
            holder.stdin.write(b"\n")
            holder.stdin.flush()
            assert holder.stdout.readline()
            return holder.pid, ["nsenter", "-t", str(holder.pid), "-U", "-n", "--preserve-credentials"]

        _, first = hold("unshare", "-rn")
        other, second = hold(*first, "unshare", "-n")
        cable = f"ip link add cable type veth peer name cable netns {other}"
        subprocess.run([*first, *cable.split()], check=True)
        for machine, address in zip((first, second), ADDRESSES, strict=True):
            steps = f"link set lo up\naddr add {address}/24 dev cable\nlink set cable up\n"
            subprocess.run([*machine, "ip", "-batch", "-"], input=steps, text=True, check=True)
        yield first, second
