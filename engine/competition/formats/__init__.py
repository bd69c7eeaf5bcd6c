"""Who plays whom: charters, schedules, series, brackets and standings."""
