"""The ``tepbook`` command. The commands import the library lazily, so that help is instant."""

import atexit
import gc
import signal
import sys

import typer

from tepbook.cli import book, data, diagnosis
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.files import UNWRITABLE, with_remedy

_NUMBA_REMEDY = "set NUMBA_CACHE_DIR to a writable folder"

app = typer.Typer(
    help="Fault diagnosis in the Tennessee Eastman process: simulate, learn, publish.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for commands in (book, data, diagnosis):
    app.add_typer(commands.app)


def _skip_last_collection() -> None:
    if "torch" not in sys.modules:  # it would report what is left as leaks
        gc.freeze()


def main() -> None:
    """Run the command. A failure that is the user's to mend takes one line."""
    # The libraries' imports make many objects and hardly any garbage. Searching them again
    # and again, and once more at the exit, would take a third of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(_skip_last_collection)
    # As on Ctrl-C, unwind the stack, which removes half-written files and stops kernels.
    for name in {"SIGTERM", "SIGHUP"} & set(vars(signal)):
        if signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="tepbook", standalone_mode=False))
    except RuntimeError as error:
        if "cannot cache function" not in str(error):
            raise
        where = str(error).rpartition("for file")[2].strip()
        sys.exit(f"Error: cannot keep the compiled code of {where}; {_NUMBA_REMEDY}")
    except (typer.TyperException, TepbookError, OSError, MemoryError) as error:
        usage = isinstance(error, typer.TyperException)
        message = error.format_message() if isinstance(error, typer.TyperException) else str(error)
        if isinstance(error, OSError) and error.errno in UNWRITABLE:
            message = f"{error.filename or 'cannot write'}: {with_remedy(error)}"
        print(f"Error: {' '.join(message.split()) or 'out of memory'}", file=sys.stderr)
        sys.exit(2 if usage or isinstance(error, InputError) else 1)
