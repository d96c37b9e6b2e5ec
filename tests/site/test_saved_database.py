"""What an earlier release left in IndexedDB."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.static_site import await_turn, operate, tap_a_move

SAVED = json.loads((Path(__file__).parent / "saved" / "indexeddb-1.json").read_bytes())
# By the sample's own account of its stores, and with none of the site's code.
_WRITE = """({ name, version, stores }) => new Promise((resolve, reject) => {
  indexedDB.deleteDatabase(name);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [title, { keyPath, indexes, entries }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(title, { keyPath });
      for (const index of Object.entries(indexes)) store.createIndex(...index);
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
  request.onerror = () => reject(request.error);
})"""


def test_version_1_opens_and_is_played_on(host, device):
    page = device()
    page.goto(f"{host.url}friends.html")
    page.evaluate(_WRITE, SAVED)
    page.goto(host.url)
    expect(
        page.get_by_role("region", name=re.compile("My games|More games in play")).get_by_role("link")
    ).to_have_count(3)
    for table_id, row in SAVED["stores"]["tables"]["entries"]:
        page.goto(f"{host.url}table.html?table={table_id}")
        await_turn(page)
        assert len(operate(page, "table.read")["log"]) == row["length"]
        tap_a_move(page)
    [(record_id, _)] = SAVED["stores"]["records"]["entries"]
    page.goto(f"{host.url}table.html?replay={record_id}")
    expect(page.get_by_role("slider")).to_be_visible()
