"""Install the locked libraries and tepbook into .venv. Run it in a clone: python scripts/install.py

It runs before anything is installed, so it uses the standard library alone.
"""

import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
_USE_LINUX = "Use a Linux virtual machine or container, such as Docker's python:3.15"


def obstacle(system: str, machine: str, release: str) -> str:
    """Why Numba or PyTorch has no wheel for a computer, and the way out; or nothing.

    ``release`` is the version of macOS, or on Linux that of glibc.
    """
    version = tuple(int(part) for part in release.split(".")[:2] if part.isdigit())
    # No newer syntax is used here, so that an old Python gets as far as being told so.
    if system == "Linux":
        fits = machine in ("x86_64", "aarch64") and version >= (2, 28)
        return "" if fits else f"It needs a 64-bit processor and glibc 2.28 or later. {_USE_LINUX}"
    if system == "Windows":
        way_out = "Install the x64 Python, or use WSL"
        return "" if machine == "amd64" else f"Numba and PyTorch have no build for it. {way_out}"
    if system != "Darwin":
        return f"Numba and PyTorch have no build for {system}. {_USE_LINUX}"
    if machine != "arm64":
        return (
            "Numba and PyTorch have no build for Intel Macs. If this Mac has an Apple processor, "
            f"install the arm64 Python. Otherwise: {_USE_LINUX}"
        )
    way_out = 'Update it, or on macOS 12 or 13 do without the networks: pip install ".[lab]"'
    return "" if version >= (14,) else f"PyTorch needs macOS 14 or later. {way_out}"


def _this_computer() -> tuple[str, str, str]:
    # On Windows it is Python's build that counts, since an Arm processor can run the x64 one.
    machine = sysconfig.get_platform()[4:] if sys.platform == "win32" else platform.machine()
    return platform.system(), machine, platform.mac_ver()[0] or platform.libc_ver()[1]


def _succeeds(*command: object, quietly: bool = False) -> bool:
    arguments = list(map(str, command))
    return subprocess.run(arguments, cwd=ROOT, capture_output=quietly).returncode == 0


def main() -> None:
    if problem := obstacle(*_this_computer()):
        sys.exit(f"tepbook cannot be installed here. {problem}")
    python = ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    is_new_enough = "-c", "import sys; sys.exit(sys.version_info < (3, 15))"
    if not _succeeds(sys.executable, *is_new_enough):
        sys.exit("tepbook needs Python 3.15 or later; try: make PYTHON=python3.15")
    if not (python.exists() and _succeeds(python, *is_new_enough)):
        subprocess.run([sys.executable, "-m", "venv", "--clear", ROOT / ".venv"], check=True)

    install = python, "-m", "pip", "install", "--quiet"
    if sys.platform == "linux" and not shutil.which("nvidia-smi"):
        locked = (ROOT / "requirements.lock").read_text("utf-8").split()
        torch = next(line for line in locked if line.startswith("torch=="))
        small = "--no-deps", "--retries", 1, "--timeout", 15, "--index-url", CPU_INDEX, torch
        if not _succeeds(*install, *small, quietly=True):
            print("PyTorch's CPU build cannot be reached. Taking the usual one, of about 3 GB.")
    if not (
        _succeeds(*install, "--requirement", "requirements.lock")
        and _succeeds(*install, "--no-deps", "--no-build-isolation", "--editable", ".")
    ):
        sys.exit("pip could not install the libraries; its own message is above")


if __name__ == "__main__":
    main()
