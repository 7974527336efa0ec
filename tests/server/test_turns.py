"""Callers are served in turn."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import pytest

from deadhand.coach.metering import compiled_search
from deadhand.rooms.errors import Refusal
from deadhand.server.background import MAX_WAITING, MAX_WAITING_EACH, BackgroundThreads
from deadhand.server.rates import Rates
from deadhand.server.settings import Limits
from deadhand.server.turns import CALLER, NOBODY, SHARE, Company, Turns
from harness.server.client import Site, ok
from tests.loops import done


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        done(asyncio.wait_for(test(**fixtures), 30))

    return run


@pytest.fixture
def now(monkeypatch):
    now = [1_000.0]
    monkeypatch.setattr("deadhand.server.turns.monotonic", lambda: now[0])
    return now


@pytest.fixture
def compute(monkeypatch):
    used = [0.0]
    monkeypatch.setattr("deadhand.server.turns.thread_time", lambda: used[0])
    return lambda seconds: used.append(used.pop() + seconds)


def company_of(*callers):
    company = Company()
    for caller in callers:
        company.note(caller)
    return company


def ask(caller, work):
    CALLER.set(caller)
    return asyncio.create_task(work)


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def take(turns, served, action=settle):
    async with turns.turn():
        served.append(CALLER.get())
        await action()


@on_a_loop
async def test_callers_rotate_and_bots_alone_come_last():
    turns, served = Turns(Company(), 1), []
    await asyncio.gather(*(ask(who, take(turns, served)) for who in ["a", NOBODY, "a", "a", "a", "b", "b", "c"]))
    assert served == ["a", "b", "c", "a", "b", "a", "a", NOBODY]
    assert not turns.jobs


@pytest.mark.parametrize(("callers", "places"), [("a", 3), ("ab", 2)])
@on_a_loop
async def test_a_caller_takes_every_place_only_while_alone(callers, places):
    turns, served = Turns(company_of(*callers), 3, each=3), []
    jobs = [ask("a", take(turns, served, asyncio.Event().wait)) for _ in range(6)]
    await settle()
    assert (len(served), turns.part("a")) == (places, places / len(jobs))


@pytest.mark.parametrize("steps", range(1, 30))
@on_a_loop
async def test_a_job_that_is_given_up_at_any_moment_frees_its_place(steps):
    turns, served = Turns(Company(), 1), []
    first, given_up, last = (ask(who, take(turns, served)) for who in "abc")
    for _ in range(steps):
        await asyncio.sleep(0)
    given_up.cancel()
    await asyncio.gather(first, last)
    assert (served[-1], turns.jobs) == ("c", {})


@pytest.mark.parametrize(("callers", "expected"), [("a", "aba"), ("ab", "ab")])
@on_a_loop
async def test_after_long_work_a_caller_rests_if_others_are_about(now, callers, expected):
    async def work():
        now[0] += 10

    turns, served = Turns(company_of(*callers), 1), []
    await ask("a", take(turns, served, work))
    jobs = [ask(who, take(turns, served)) for who in "ba"]
    await jobs[0]
    await settle()
    assert "".join(served) == expected
    now[0] += 10 / SHARE
    await asyncio.gather(ask("c", take(turns, served)), *jobs)


def test_requests_are_spaced_out_only_in_company_and_only_for_the_caller_who_hurries(now):
    rates = Rates(Limits(requests_in_company=2))
    (company := rates.company).note("a")
    assert {rates.admit("a") for _ in range(100)} == {0}
    company.note("b")
    assert [rates.admit("a") for _ in range(21)] == [each / 2 for each in range(21)]
    with pytest.raises(Refusal, match="too often"):
        rates.admit("a")
    assert rates.admit("b") == 0
    now[0] += 121
    company.note("a")
    assert {rates.admit("a") for _ in range(100)} == {0}


def test_a_class_may_open_the_table_at_one_moment_but_not_fetch_files_for_ever(now):
    rates = Rates(Limits(requests_per_second=20_000))
    for caller in ("other", "class"):
        rates.company.note(caller)
    assert {rates.admit("class", is_file=True) for _ in range(200 * 150)} == {0}
    assert rates.admit("class") == 0
    assert [rates.admit("class", is_file=True) for _ in range(500)][-1] > 0


@pytest.mark.parametrize(("work", "is_rationed"), [("search", False), ("waiting", False), ("python", True)])
@on_a_loop
async def test_only_holding_the_interpreter_is_rationed(now, compute, work, is_rationed):
    def job():
        now[0] += 10
        with compiled_search():
            compute(10 * (work == "search"))
        compute(10 if work == "python" else 1)

    turns, served = Turns(company_of("a", "b"), 1), []
    with ThreadPoolExecutor(1) as thread:
        await ask("a", turns.run(thread, lambda: job))
    again = ask("a", take(turns, served))
    await settle()
    assert served == ([] if is_rationed else ["a"])
    again.cancel()


@on_a_loop
async def test_a_caller_who_has_loaded_rooms_for_long_is_refused_and_nobody_else_is(now, compute):
    background = BackgroundThreads(company_of("a", "b"))
    loads = await asyncio.gather(*(ask("a", background.run_now(compute, 4)) for _ in range(5)), return_exceptions=True)
    assert [load and load.status for load in loads] == [None, None, None, 503, 503]
    assert await ask("b", background.run_now(abs, -1)) == 1
    now[0] += loads[-1].retry_after
    assert await ask("a", background.run_now(abs, -1)) == 1


def test_a_monitor_is_no_company(start):
    site = start()
    with Site(site.url, "127.0.0.2") as other:
        ok(other.get("/health"))
        assert not site.server.rates.company.surrounds("127.0.0.1")
        ok(other.get("/api/info"))
        assert site.server.rates.company.surrounds("127.0.0.1")


@on_a_loop
async def test_background_work_queues_only_so_far_and_one_caller_cannot_fill_the_queue():
    background, gate = BackgroundThreads(Company()), threading.Event()
    try:
        jobs = [ask("a", background.run(gate.wait)) for _ in range(MAX_WAITING_EACH)]
        with pytest.raises(Refusal, match="busy"):
            await ask("a", background.run(print))
        assert await ask("b", background.run(abs, -1)) == 1
        jobs += [ask(str(number), background.run(gate.wait)) for number in range(MAX_WAITING - len(jobs))]
        with pytest.raises(Refusal, match="busy"):
            await ask("b", background.run(print))
    finally:
        gate.set()
    await asyncio.gather(*jobs)
    assert await ask("a", background.run(abs, -1)) == 1
    background.close()


@on_a_loop
async def test_hanging_up_on_a_running_job_wins_no_second_thread():
    background, gate = BackgroundThreads(Company()), threading.Event()
    try:
        for _ in range(3):
            job = ask("a", background.run(gate.wait))
            await settle()
            job.cancel()
        assert await ask("b", background.run(abs, -1)) == 1
        assert background.waiting == 1
    finally:
        gate.set()
        background.close()
