"""Judges one program's scenarios on several threads, when there are cores to spare.

That changes no verdict, because a scenario's verdict is the same alone as in a full run. Threads
will do, since a slow program's time is spent in its own processes.
"""

import graphlib
import queue
from concurrent.futures import Future, ThreadPoolExecutor

from maze_judge.spec.catalogue import Case

from .judging import Judging


def judge_side_by_side(judging: Judging, cases: list[Case], threads: int) -> None:
    """Each after all that it needs. Any that needs a pytest item is left, and what waits on it."""
    needs = judging.suite.edition.catalogue.needs
    order = graphlib.TopologicalSorter({case: needs[case] for case in cases})
    order.prepare()
    wanted = set(cases) - judging.suite.with_fixtures
    finished: queue.SimpleQueue[Future[Case]] = queue.SimpleQueue()

    def judge(case: Case) -> Case:
        judging.perform(case)
        return case

    pool, running = ThreadPoolExecutor(threads), 0
    try:
        pool.submit(judging.profile.prepare)
        while True:
            for case in order.get_ready():
                if case in wanted:
                    pool.submit(judge, case).add_done_callback(finished.put)
                    running += 1
            if not running:
                return
            order.done(finished.get().result())
            running -= 1
    finally:
        pool.shutdown(cancel_futures=True)
