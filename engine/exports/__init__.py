"""Games and projects as files for other programs: text, CSV, HTML and Retrosheet."""
