"""The rules and charts that Top of the Tenth shares with Extra Innings."""
