"""Sizes fatigue, range and the length of pitchers' hits from Retrosheet's play-by-play.

The information used here was obtained free of charge from and is copyrighted by Retrosheet.
Interested parties may contact Retrosheet at "www.retrosheet.org".
"""
