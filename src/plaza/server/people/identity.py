"""Being one person on every device: signing in by a pass or by recovery words, and signing out."""

import functools
import re
import secrets
from typing import Annotated

from mnemonic import Mnemonic
from pydantic import Field

from plaza.core.words import Json
from plaza.server.people.desk import Asker
from plaza.server.storage import belongings
from plaza.server.storage.errands import run_errand
from plaza.server.storage.people import Device, Person
from plaza.tables.errors import Refusal
from plaza.tables.operations.arguments import Arguments, Name, Word
from plaza.tables.operations.calls import Answer
from plaza.tables.operations.seats import qr_code
from plaza.tables.tokens import key_of, new_id, new_token

WORDS = 8  # of 2,048: 88 bits, too many to try even with the database in hand
PASS_SECONDS = 600
BORROWED_SECONDS = 12 * 3600
# What a browser says of itself, and what people call that. The first that fits counts.
SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "Windows": "Windows", "Mac": "Mac", "X11": "Linux"}
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrome": "Chrome", "CriOS": "Chrome"}


class Beginning(Arguments):
    name: Name | None = None


class Naming(Arguments):
    name: Name


class Secret(Arguments):
    secret: Annotated[str, Field(max_length=400)]  # a pass, or recovery words


class SigningIn(Secret):
    borrowed: bool


class OneDevice(Arguments):
    device: Word


async def begin(asker: Asker, asked: Beginning) -> Json:
    """Makes a person for this browser, unless it has one. A name is taken if they have none yet."""
    if person := asker.known_person:
        if asked.name and not person.name:
            await asker.stored(asker.database.people.set_name, person.id, asked.name)
    elif asker.slot == "own":
        asker.desk.new_people.spend(asker.sender)
        await asker.desk.store.check_space()
        await _admit(asker, await asker.stored(asker.database.people.add, asked.name or ""), borrowed=False)
    return {}


async def about(asker: Asker) -> Json:
    person, this = asker.person, asker.device
    devices = [
        {"id": each.id, "label": each.label, "seen": each.seen, "borrowed": bool(each.expires), "this": each == this}
        for each in asker.desk.store.people.devices(person.id)
    ]
    return {"name": person.name, "has_words": bool(person.key), "devices": devices}


async def change_name(asker: Asker, asked: Naming) -> Json:
    await asker.stored(asker.database.people.set_name, asker.person.id, asked.name)
    return {}


async def new_words(asker: Asker) -> Json:
    """They are shown this once, and replace any earlier ones."""
    asker.check_own_device()
    words = [secrets.choice(_language().wordlist) for _ in range(WORDS)]
    await asker.stored(asker.database.people.set_key, asker.person.id, key_of(" ".join(words)))
    return {"words": words}


async def new_link(asker: Asker) -> Json:
    """It works once, and soon expires, as links are left lying about."""
    asker.check_own_device()
    token = new_token()
    await asker.stored(asker.database.people.add_pass, asker.person.id, key_of(token), asker.now + PASS_SECONDS)
    link = f"{asker.desk.site}/you.html#pass={token}"
    return {"link": link, "qr": qr_code(link), "shared": asker.desk.hall.house.is_shared}


async def whose(asker: Asker, asked: Secret) -> Json:
    person = _holder(asker, asked.secret)
    return {"name": person.name, "is_you": person == asker.known_person}


async def sign_in(asker: Asker, asked: SigningIn) -> Json:
    """On their own device, whoever it knew until now becomes part of them. A borrowed one keeps its owner aside."""
    person, people = _holder(asker, asked.secret), asker.database.people
    if asker.slot == "borrowed" and asker.known_device:
        raise Refusal(409, "borrowed", "Whoever is borrowing this browser must sign out first.")
    await asker.stored(people.use_pass, key_of(asked.secret))
    if asked.borrowed or not (present := asker.known_person):
        await _admit(asker, person.id, asked.borrowed)
    elif present.id != person.id:
        await asker.stored(people.merge, present.id, person.id)
    return {}


async def sign_out(asker: Asker, asked: OneDevice) -> Json:
    """This device or another. The tokens that were lent to it stop working, as do its private links."""
    if asked.device == asker.device.id:
        asker.to_keep[asker.slot] = None
    else:
        asker.check_own_device()
    await asker.stored(asker.database.people.revoke, asker.person.id, asked.device)
    return {}


async def accept_invitation(asker: Asker, asked: Secret) -> Json:
    asker.desk.guesses.spend(asker.sender)
    if not asker.desk.store.people.is_invitation(key_of(asked.secret)):
        raise Refusal(401, "bad_invitation", "That invitation is incomplete, or has been withdrawn.")
    await asker.stored(asker.database.people.invite, asker.person.id)
    return {}


async def export(asker: Asker) -> Answer:
    asker.desk.hall.new_records.spend(asker.sender)
    return Answer(await asker.desk.store.aside(belongings.exported, asker.person), "application/zip")


async def delete(asker: Asker) -> Json:
    asker.check_own_device()
    person, hall = asker.person.id, asker.desk.hall
    for errand in await asker.stored(belongings.errands_to_erase, asker.database, person):
        await run_errand(errand, hall)
    for record_id in await asker.stored(belongings.delete_the_rest, asker.database, person):
        hall.records.pop(record_id, None)
    asker.to_keep["own"] = None
    return {}


@functools.cache
def _language() -> Mnemonic:
    return Mnemonic("english")


def _holder(asker: Asker, secret: str) -> Person:
    """Words may come in capitals, numbered, or cut to their first four letters."""
    asker.desk.guesses.spend(asker.sender)
    people = asker.desk.store.people
    words = [_language().expand_word(word) for word in re.findall(r"[a-z]+", secret.lower())]
    if person := people.with_key(key_of(secret), asker.now) or people.with_key(key_of(" ".join(words)), asker.now):
        return person
    if len(secret.split()) < 2:
        detail = "That link has been used, or has expired. Make another on the device that is signed in."
    elif len(words) != WORDS:
        detail = f"There are {WORDS} recovery words, and that is {len(words)}."
    elif strange := [number for number, word in enumerate(words, 1) if word not in _language().wordlist]:
        detail = f"Word {strange[0]} is not one that Plaza gives. Check its spelling."
    else:
        detail = "Those words are nobody’s here. Check their order; new words replace earlier ones."
    raise Refusal(401, "bad_secret", detail)


async def _admit(asker: Asker, person: str, borrowed: bool) -> None:
    token, expires = new_token(), asker.now + BORROWED_SECONDS if borrowed else None
    device = Device(new_id(), key_of(token), person, _label(asker.browser), asker.now, expires, None)
    await asker.stored(asker.database.people.add_device, device)
    asker.to_keep["borrowed" if borrowed else "own"] = token


def _label(user_agent: str) -> str:
    system = next((name for sign, name in SYSTEMS.items() if sign in user_agent), None)
    browser = next((name for sign, name in BROWSERS.items() if sign in user_agent), "Safari")
    return f"{browser} on {system}" if system else "A browser"
