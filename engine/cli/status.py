"""Exit statuses other than 0."""

FAILURE_FOUND = 1
BAD_INPUT = 2
SOME_UNDECIDED = 3
INTERRUPTED = 130  # as a shell reports SIGINT
CLOSED_PIPE = 141  # and SIGPIPE
