"""Setting up, playing and reading tournaments, seasons and drafts."""
