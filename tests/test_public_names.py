"""The names that users have been shown."""

import inspect
import pkgutil
import subprocess
import sys
from pathlib import Path

from tepbook.book.site.api import public_names

# Those in the labs and the manual of a released main. Handed-out notebooks still import them.
RELEASED = Path(__file__).with_name("released_names.txt").read_text().split()


def test_every_released_name_still_resolves():
    assert len([pkgutil.resolve_name(name) for name in RELEASED]) > 150


def test_no_public_name_is_also_a_modules():
    """Importing the module would put it in the name's place."""
    for package, names in public_names().items():
        modules = pkgutil.iter_modules(pkgutil.resolve_name(package).__path__)
        assert not set(names) & {module.name for module in modules}
        assert not any(inspect.ismodule(pkgutil.resolve_name(f"{package}:{n}")) for n in names)


def test_the_packages_load_no_library_until_a_name_is_used():
    script = f"import sys, {', '.join(public_names())}; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
