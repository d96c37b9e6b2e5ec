"""A host with no socket, file, thread or process, whose time passes only when a test says so."""

import asyncio
import collections
import contextlib
import heapq
import itertools
import json
import pickle
import time

import httpx

from plaza.core.errors import PlazaError
from plaza.tables.errors import Refusal, explained
from plaza.tables.hall import Hall
from plaza.tables.hosting import House, Write
from plaza.tables.operations import Caller, follow, perform
from plaza.tables.saving import header_json, read_header, read_table
from tests.support.tables import Host, HostedTable

MOST_STEPS = 10_000


class MemoryStore:
    def __init__(self):
        self.tables, self.records, self.faults = {}, {}, {}
        self.is_failing = False

    def put(self, table, known=None):
        header = table.header
        events = [] if known is None else self.tables[header.id]["events"][:known]
        self.tables[header.id] = {
            "header": header_json(header),
            "events": events + [tuple(event) for event in table.events[len(events) :]],
            "edition": table.game.edition,
            "host_key": header.setup.host_key,
            "bot_to_move": header.bot_to_move,
        }

    async def save(self, *writes: Write):
        await asyncio.sleep(0)  # as with any real store, other requests come in meanwhile
        if self.is_failing:
            raise Refusal(503, "storage_failed", "The store has failed.")
        for table, known in writes:
            self.put(table, known)

    async def load(self, table_id):
        kept = self.tables.get(table_id)
        return kept and read_table(read_header(table_id, kept["header"]), kept["events"], kept["edition"])

    async def headers(self, table_ids):
        found = dict.fromkeys(each for each in table_ids if each in self.tables)
        for table_id in found:
            with contextlib.suppress(ValueError):
                found[table_id] = read_header(table_id, self.tables[table_id]["header"])
        return found

    async def host_key(self, table_id):
        return self.tables.get(table_id, {}).get("host_key")

    async def awaiting_bots(self):
        return [table_id for table_id, kept in self.tables.items() if kept["bot_to_move"]]

    async def deadlines(self):
        headers = await self.headers(list(self.tables))
        return {table_id: header.due for table_id, header in headers.items() if header and header.due}

    async def key_behind(self, key):
        return None

    async def delete(self, table_id):
        del self.tables[table_id]

    async def has_edition(self, digest):
        return any(kept["edition"].digest == digest for kept in self.tables.values())

    async def check_space(self):
        pass

    async def shelve(self, record_id, content):
        self.records[record_id] = content

    async def shelved(self, record_id):
        return self.records.get(record_id)

    async def keep_fault(self, name, record):
        self.faults[name] = record
        return name


class FakeClock:
    def __init__(self):
        self.now, self.alarms, self._tickets = float(int(time.time()) + 60), [], itertools.count()
        self.down = 0

    def running(self):
        return self.now - self.down

    def time(self):
        return self.now

    monotonic = time

    async def sleep(self, seconds):
        if seconds <= 0:
            return await asyncio.sleep(0)
        alarm = asyncio.get_running_loop().create_future()
        heapq.heappush(self.alarms, (self.now + seconds, next(self._tickets), alarm))
        await alarm

    def ring(self):
        """Goes on to the next alarm."""
        self.now, _, alarm = heapq.heappop(self.alarms)
        if not alarm.cancelled():
            alarm.set_result(None)


class InlineThinker:
    def __init__(self):
        self.asked = []

    async def run(self, work, sender, function, *arguments):
        self.asked.append((work, sender))
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        return pickle.loads(pickle.dumps(function(*arguments)))


class BrowserLoop(asyncio.SelectorEventLoop):
    """As in a browser, there are no threads. Nor are there real timers, so a test that waits for one fails at once."""

    def run_in_executor(self, *_):
        raise AssertionError("the tables used a thread")

    def call_at(self, *_, **__):
        raise AssertionError("the tables used a clock that they were not given")

    def settle(self):
        """Runs until every task waits."""
        for _ in range(MOST_STEPS):
            if not self._ready:
                return
            self.call_soon(self.stop)
            self.run_forever()
        raise AssertionError("the tables never came to rest")


class Local(Host):
    """Bots keep the usual pace, so they move only in `until`, `wait` and `advance`."""

    def __init__(self, **house):
        self.house = House("https://plaza.example/t/", True, **house)
        self.store, self.clock, self.thinker, self.loop = MemoryStore(), FakeClock(), InlineThinker(), BrowserLoop()
        self.sender, self._faults = None, []
        self.loop.set_exception_handler(lambda _, context: self._faults.append(context))

    def __enter__(self):
        self.hall = Hall(self.house, self.store, self.clock, self.thinker)
        self._open = self.hall.open()
        self.run(self._open.__aenter__())
        return self

    def __exit__(self, *_):
        self.run(self._open.__aexit__(None, None, None))
        self.loop.close()
        assert not self._faults

    def restart(self, down=0):
        self.run(self._open.__aexit__(None, None, None))
        self.clock.now += down
        self.clock.down += down
        self.clock.alarms.clear()
        self.__enter__()

    def run(self, *jobs):
        """Side by side. Returns the result of one, or a list of them."""
        tasks = [self.loop.create_task(job) for job in jobs]
        self.loop.settle()
        return tasks[0].result() if len(tasks) == 1 else [task.result() for task in tasks]

    def advance(self, seconds):
        end = self.clock.now + seconds
        while self.clock.alarms[0][0] <= end:
            self.clock.ring()
            self.loop.settle()
        self.clock.now = end

    def until(self, check):
        for _ in range(MOST_STEPS):
            if result := check():
                return result
            self.clock.ring()
            self.loop.settle()
        raise AssertionError("it never happened")

    async def respond(self, operation, token=None, /, **arguments):
        try:
            answer = await perform(self.hall, Caller(token, self.sender), operation, arguments)
        except PlazaError as error:
            status, body = explained(error)
            return httpx.Response(status, json=body)
        return httpx.Response(200, content=answer.content, headers={"Content-Type": answer.media_type})

    def call(self, operation, token=None, /, **arguments):
        return self.run(self.respond(operation, token, **arguments))

    def stamped(self, table):
        return self.hall.stamped(table)

    def plant(self, table):
        self.store.put(table)

    def table_at(self, table_id, host_token, tokens):
        return LocalTable(self, table_id, host_token, tokens)


class Messages(collections.deque):
    def recv(self, _patience=None):
        return self.popleft()


class LocalTable(HostedTable):
    @contextlib.contextmanager
    def live(self, who=None, is_browser=False, **arguments):
        """A subscription, which is read as a socket is."""
        host, messages = self.server, Messages()

        async def listen():
            caller = Caller(self.token(who), host.sender, is_browser)
            try:
                async for answer in await follow(host.hall, caller, "table.watch", {"id": self.id, **arguments}):
                    messages.append(answer.content.decode())
            except Refusal as refusal:
                messages.append(json.dumps(explained(refusal)[1]))

        task = host.loop.create_task(listen())
        host.loop.settle()
        try:
            yield messages
        finally:
            task.cancel()
            host.loop.settle()
