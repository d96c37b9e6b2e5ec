"""The memory that a device keeps from its first start."""

from tests.support.static_site import in_browser

# Each Python that starts afresh hashes text in its own way.
PYTHON = "import plaza; from plaza.tables.tokens import new_token; result = hash('Plaza'), new_token()"
_SPOIL = """async (change) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("snapshot")));
  const [key] = await cache.keys();
  const kept = await cache.match(key);
  const { body = await kept.blob(), ...headers } = change;
  await cache.put(key, new Response(body, { headers: { ...Object.fromEntries(kept.headers), ...headers } }));
}"""


def started(host, page):
    page.goto(f"{host.url}friends.html")
    return in_browser(page, PYTHON)


def test_later_starts_share_a_snapshot_that_fits_but_not_their_chance(host, device):
    page = device()
    starts = [started(host, page)]
    for change in ({"maker": "another version"}, {"layout": "{}"}, {"body": "damaged!" * 9}):
        page.evaluate(_SPOIL, change)
        starts.append(started(host, page))
    hashes, tokens = zip(*starts, started(host, page), strict=True)
    assert len(set(hashes)) == 4
    assert hashes[-1] == hashes[-2]
    assert len(set(tokens)) == 5
