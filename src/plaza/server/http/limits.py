"""Limits on connections, each far above real use. docs/http.md states them, with those of the tables."""

HEAD_BYTES = 64 * 1024
BODY_BYTES = 512 * 1024
BODY_SECONDS = 30
UNFINISHED_BODY_BYTES = 8 * 2**20  # from one sender, all together
REQUESTS_AHEAD = 16  # pipelined on one connection
REPLY_SECONDS = 30
UNREAD_REPLY_BYTES = 32 * 2**20  # all together
QUIET_SECONDS = 75  # between requests; longer than a proxy's, so that it never reuses a closing connection
SOCKET_MESSAGE_BYTES = 4096
SOCKET_GREETING_SECONDS = 10
SOCKET_MESSAGES_A_MINUTE = 120
# Where a push may be posted: Chrome's service, Firefox's, Safari's and Edge's.
PUSH_ADDRESS = (
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9.-]+\.(push\.apple\.com|notify\.windows\.com))/[!-~]*"
)
