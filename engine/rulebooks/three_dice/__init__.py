"""The charts that Top of the Tenth shares with Extra Innings, as layers of named steps."""
