"""What a player keeps on disk: saves, settings and custom charts, with locks and backups."""
