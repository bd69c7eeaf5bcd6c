"""Settings and team names in, a game or a competition out. The app, the command line and
`engine.api` all start here."""
