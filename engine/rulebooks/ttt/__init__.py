"""Top of the Tenth: 3d6 and a d20."""
