"""What a player keeps on disk: saves, settings and charts of their own."""
