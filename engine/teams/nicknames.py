"""What fans call clubs and their towns, beside the names in the records."""

# By the end of a club's name.
NICKNAMES = {
    "Angels": "halos",
    "Angels of Anaheim": "halos",
    "Astros": "stros",
    "Athletics": "as",
    "Boston Red Sox": "bosox redsox",
    "Brewers": "brew crew",
    "Brooklyn Dodgers": "bums",
    "Brooklyn Robins": "dodgers",
    "Brooklyn Superbas": "dodgers",
    "Cardinals": "cards redbirds",
    "Chicago Cubs": "cubbies",
    "Chicago White Sox": "chisox whitesox",
    "Cincinnati Redlegs": "reds",
    "Cleveland Indians": "tribe",
    "Colt .45's": "colts",
    "Diamondbacks": "dbacks backs snakes",
    "Highlanders": "yankees yanks",
    "Mariners": "ms",
    "Nationals": "nats",
    "New York Giants": "jints",
    "New York Mets": "amazins",
    "New York Yankees": "yanks bronx bombers",
    "Orioles": "os",
    "Padres": "pads friars",
    "Phillies": "phils",
    "Pirates": "bucs buccos",
    "Rockies": "rox",
    "Senators": "nats sens",
    "Toronto Blue Jays": "bluejays",
}

# By the start of a club's name.
TOWNS = {
    "Cincinnati": "cincy",
    "Kansas City": "kc",
    "Los Angeles": "la",
    "New York": "ny nyc",
    "Philadelphia": "philly",
    "San Diego": "sd",
    "San Francisco": "sf",
    "St. Louis": "stl saint",
    "Tampa Bay": "tb",
    "Washington": "dc",
}
