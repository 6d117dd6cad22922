"""How a command ends when it is told to: as on Ctrl-C, so that it stops whatever it started."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress

STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
# A shell reports a death by signal as this plus the signal's number.
BY_SIGNAL = 128


@contextmanager
def stopping_quietly() -> Iterator[None]:
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    # What was started under nohup stays deaf.
    heard = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, stop) for number in heard}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if received:
            # By now the command has closed what it opened. A library may have turned the interruption into
            # an error of its own, and a thread that is stuck in a query or on stdin would hold up the exit.
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            os._exit(BY_SIGNAL + received[0])


def interruptible[T](work: Callable[[], T]) -> T:
    """Runs it in another thread. Python hears no signal while this one is inside a library's own code."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    # A signal that another thread took is handled only when this one wakes.
    while not wait([outcome], 0.2).done:
        pass
    return outcome.result()
