"""Who plays whom: schedules, series, brackets and standings."""
