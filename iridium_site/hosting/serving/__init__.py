"""What stands between a socket and a view, so that no client can tie up a thread or the memory."""

# How many requests one worker serves at once.
THREADS = 16
# How long a client may go without sending any of its request's body, or reading any of its reply.
PATIENCE_SECONDS = 30.0
