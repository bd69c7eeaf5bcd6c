"""The steps of each guide, with what they must lead to and where a picture is taken."""

from benchmarks.pictures.following import Step, Tour

_ALL_TIME_NINE = (
    "josh gibson",
    "lou gehrig",
    "joe morgan",
    "mike schmidt",
    "wagner 1908",
    "ted williams",
    "ruth 27",
    "hank aaron",
    "sandy koufax",
)

# Each is named after its page in `docs/guides`.
GUIDES = {
    "first-game": Tour(
        "ttt play 1927-NYA 1961-NYA --manage away --seed 103",
        [
            Step("", "Visitors: 1927 Yankees, managed by you", "lineup-card"),
            Step("enter enter", "How to play, 1 of 4"),
            Step("space", "Combs: fly out", "first-at-bat"),
            Step("space", "Koenig: single"),
            Step("o", "What each call is worth", "odds"),
            Step("escape space", "HOME RUN", "home-run"),
            Step("y", "within Ruth's home-run range"),
            Step("escape space", "Gehrig: strikeout", "scorecard"),
            Step("e enter", "Wrap-up"),
            Step("space", "Star of the game", "wrap-up"),
            Step("enter", "Quick game"),
        ],
    ),
    "season": Tour(
        "ttt",
        [
            Step('t r "1961 american" enter', "1961 American League"),
            Step('down enter "yankees" enter', "‹ 1961 Yankees ›", "season-setup"),
            Step("up enter", "Week 1, 0 of"),
            Step("space", "Play it"),
            Step("escape r", "Your team plays next"),
            Step("down enter", "News"),
            Step("r down enter r down enter r down enter", "Pennant", "standings"),
        ],
        size=(100, 42),
    ),
    "tournament": Tour(
        "ttt",
        [
            Step('t t "27 yankees" enter "75 reds" enter', "2 entered"),
            Step('"43 grays" enter "98 yankees" enter', "4 entered"),
            Step("enter", "single elimination"),
            Step("enter", "Title chances"),
            Step("r", "Your team plays next"),
            Step("down enter", "News"),
            # Turning the page puts the news away.
            Step("2 1", "Final, game 1", "bracket"),
            Step("e", "win the championship", "champion"),
        ],
        size=(100, 24),
    ),
    "real-game": Tour(
        "ttt",
        [
            Step("h", "Famous moments", "famous-moments"),
            Step('"1986" down', "Enter offers to download 1986"),
        ],
    ),
    "real-dice": Tour(
        "ttt play 1927-NYA 1961-NYA --manage away --real-dice",
        [
            Step("enter enter T", "Type dice"),
            Step('"624"', "2nd Roll"),
            Step('"243"', "Check roll", "real-dice"),
            Step('"12"', "Combs: fly out"),
        ],
    ),
    "teams": Tour(
        "ttt",
        [
            Step('m n enter "All-Time Nine" enter', "Needs 9 batters and a pitcher"),
            Step('a enter "willie mays" enter', "Added Willie Mays"),
            *(Step(f'"{name}" enter', "Added") for name in _ALL_TIME_NINE),
            Step("escape", "Ready to play", "team-editor"),
            Step('escape escape n "all-time" enter "27 yankees" enter', "All-Time Nine"),
        ],
    ),
}
# With this seed Ruth breaks a tie in the seventh. A change to the rules may need another.
_README = Tour(
    "ttt play 1927-NYA 1961-NYA --manage away --seed 1193",
    [Step("enter enter T" + " n" * 12 + " space space", "HOME RUN", "game")],
    size=(104, 28),
)
TOURS = {"readme": _README, **GUIDES}
