import threading

PATIENCE = 60  # only so that a failing test ends


class Pause:
    """Call it on another thread to hold that thread there until the test lets it go."""

    def __init__(self):
        self._reached, self._released = threading.Event(), threading.Event()

    def __call__(self, *_):
        self._reached.set()
        assert self._released.wait(PATIENCE)

    def wait(self):
        assert self._reached.wait(PATIENCE)

    def release(self):
        self._released.set()


def pause_in_publishing(monkeypatch):
    """After the first page that names Cyrano has been written."""
    from leaguemgr.exporting.website import folder

    pause, write = Pause(), folder.write_draft

    def pausing(path, content):
        write(path, content)
        if b"Cyrano" in content:
            pause()

    monkeypatch.setattr(folder, "write_draft", pausing)
    return pause
