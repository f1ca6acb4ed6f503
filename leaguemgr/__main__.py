"""The program's entry point."""

import gc
import io
import os
import sys


def main() -> None:
    # A command is over too soon to need the collector, and the window runs it when idle.
    gc.disable()
    # Nothing here multiplies matrices, so numpy needn't spend the launch starting threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.stderr is None:  # a windowed program on Windows
        _run_without_a_console()
    else:
        _run()


def _run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page that lacks most names.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from leaguemgr.cli import leaguemgr

    try:
        # click would expand wildcards in players' names too, so cli/paths.py does it instead.
        leaguemgr(prog_name="leaguemgr", windows_expand_args=False)
    finally:
        gc.freeze()  # or Python would search every object for garbage on its way out


def _run_without_a_console() -> None:
    """What would have been printed about a failure is shown in a box."""
    import traceback

    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = printed = io.StringIO()
    try:
        _run()
    except SystemExit as ending:
        if ending.code and printed.getvalue():
            _show_failure(printed.getvalue())
        raise
    except Exception:
        advice = "Installing it again may help, and won't touch your leagues."
        _show_failure(f"leaguemgr couldn't start. {advice}\n\n{traceback.format_exc(limit=-3)}")
        sys.exit(1)


def _show_failure(text: str) -> None:
    """In Windows's own box, since Qt may be what failed."""
    import ctypes

    error_icon = 0x10
    ctypes.windll.user32.MessageBoxW(None, text, "leaguemgr", error_icon)  # type: ignore[attr-defined,unused-ignore]


if __name__ == "__main__":
    main()
