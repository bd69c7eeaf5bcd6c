"""Takes the pictures in the README and the guides, by following the guides in the real app."""
