"""The core that replays and projects share: the year's rules, the schedule, usage and totals."""
