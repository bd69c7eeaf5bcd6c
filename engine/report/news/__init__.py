"""The digest of the latest games, and the final page of a competition."""
