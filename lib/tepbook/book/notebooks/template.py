"""The process of a ``kernels.Template``. It forks a kernel for each line that it reads."""

import json
import os
import signal
import sys
from contextlib import redirect_stdout, suppress

from ipykernel import kernelapp

_INLINE = "matplotlib_inline.backend_inline"


def serve(imports: list[str]) -> None:
    with redirect_stdout(sys.stderr):
        for line in ["import ipykernel.ipkernel", *imports]:
            with suppress(Exception):  # the notebook will meet the same error, and report it
                exec(line, {})
        if _INLINE in sys.modules:
            exec("import matplotlib.pyplot", {})
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that finished kernels vanish
    for request in sys.stdin:
        if pid := os.fork():
            print(pid, flush=True)
        else:
            try:
                _be_a_kernel(*json.loads(request))
            finally:
                os._exit(0)


def _be_a_kernel(arguments: list[str], folder: str) -> None:
    os.setsid()
    os.chdir(folder)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Or every run would draw the same "unseeded" numbers.
    for name in {"numpy.random", "torch"} & set(sys.modules):
        sys.modules[name].seed()
    if _INLINE in sys.modules:  # it found no shell to attach itself to when it was imported
        arguments.append("--IPKernelApp.matplotlib=inline")
    # The kernel ends when this process does, which is when tepbook does.
    kernelapp.launch_new_instance([*arguments, f"--IPKernelApp.parent_handle={os.getppid()}"])


if __name__ == "__main__":
    serve(sys.argv[1:])
