"""The command's exit statuses."""

SUCCESS, SOME_FAILED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130
