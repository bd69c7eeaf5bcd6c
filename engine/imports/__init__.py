"""Reads what a player brings: Lahman, Retrosheet, tables of statistics and roster files."""
