"""The computer manager. It reads only the common profiles, and never draws from the dice."""
