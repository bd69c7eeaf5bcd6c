"""Follows every real game of some seasons, and checks our scorer against three outside sources.

python -m benchmarks.real_games SITE [--years 1986 2023] [--every 10] [--show 5] [--cache DIR]

SITE is a folder laid out as Retrosheet's site is, with `events/1986eve.zip` and
`gamelogs/gl1986.zip`. Runs, hits and errors are set beside the game log's, and each player's line
beside Chadwick's. Then the game is scored again with the official earned runs and decisions
withheld, and ours are set beside those.
"""
