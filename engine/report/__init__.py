"""A game put into words and tables. Nothing here is computed until it is shown."""
