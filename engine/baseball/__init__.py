"""Baseball itself, whatever dice play it: teams, plays, the game and its official scorer."""
