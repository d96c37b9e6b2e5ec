"""The operations that only a server has. Each takes an `Asker` and, if it has any, its arguments."""

from plaza.server.people import clubs, identity, keeping, push
from plaza.tables.operations import Operation

OPERATIONS = {
    "me.begin": Operation(identity.begin),
    "me.about": Operation(identity.about),
    "me.name": Operation(identity.change_name),
    "me.words": Operation(identity.new_words),
    "me.link": Operation(identity.new_link),
    "me.whose": Operation(identity.whose),
    "me.sign_in": Operation(identity.sign_in),
    "me.sign_out": Operation(identity.sign_out),
    "me.invited": Operation(identity.accept_invitation),
    "me.export": Operation(identity.export),
    "me.delete": Operation(identity.delete),
    "me.exchange": Operation(keeping.exchange),
    "me.forget_table": Operation(keeping.forget_table),
    "me.keep_edition": Operation(keeping.keep_edition),
    "me.forget_edition": Operation(keeping.forget_edition),
    "me.push": Operation(push.state),
    "me.subscribe": Operation(push.subscribe),
    "club.make": Operation(clubs.make),
    "club.peek": Operation(clubs.peek),
    "club.join": Operation(clubs.join),
    "club.link": Operation(clubs.link),
    "club.leave": Operation(clubs.leave),
    "club.read": Operation(clubs.read),
    "club.add_pad": Operation(clubs.add_pad),
    "club.remove_pad": Operation(clubs.remove_pad),
}
