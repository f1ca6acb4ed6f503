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
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed program on Windows
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page that lacks most names.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    from leaguemgr.cli import leaguemgr

    try:
        leaguemgr(prog_name="leaguemgr", windows_expand_args=False)
    finally:
        gc.freeze()  # or Python would search every object for garbage on its way out


if __name__ == "__main__":
    main()
