"""Downloads and imports Retrosheet's event files and game logs."""
