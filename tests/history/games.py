"""Made-up games between the Athletics and the Yankees of 1927, written as event files."""

from engine.history.teams import game_without_cards
from engine.imports.retrosheet.event_file import games_in
from engine.imports.retrosheet.importing import import_seasons
from tests.retrosheet.events import HOSTS, VISITORS, event_file

GAME = "NYA192705020"
QUIET = "K 63 8"
_BETWEEN_PITCHES = ("SB", "CS", "PO", "WP", "PB", "BK", "FLE")


def sub(player, home, place, position):
    return f"sub,{player},Someone,{home:d},{place},{position}"


def game_text(halves, *facts, innings=9, day="1927/05/02"):
    """`halves` has the events and other records of some half innings, by names such as `b9`.

    The rest go in order, and the batters take their turns. `32:W` is a play with its count. The
    bottom of the last inning is played only if it is given.
    """
    orders, due, lines = [VISITORS.split(), HOSTS.split()], [0, 0], []
    for number in range(2 * innings - (f"b{innings}" not in halves)):
        inning, home = number // 2 + 1, number % 2
        for word in halves.get(f"{'tb'[home]}{inning}", QUIET).split():
            if "," in word:
                kind, *fields = word.split(",")
                if kind == "sub":
                    orders[int(fields[2])][int(fields[3]) - 1] = fields[0]
                elif kind == "ladj":
                    due[home] = int(fields[1]) - 1
                lines.append(word)
                continue
            count, _, event = word.rpartition(":")
            lines.append(f"play,{inning},{home},{orders[home][due[home] % 9]},{count},,{event}")
            if not event.startswith(("NP", *_BETWEEN_PITCHES)):
                due[home] += 1
    return event_file(*(f"info,{fact}" for fact in facts), *lines, day=day)


def scored(halves, *facts, **options):
    (records,) = games_in("test.EVA", game_text(halves, *facts, **options))
    return game_without_cards(records)


# New York, two runs behind, wins 3-2 in the ninth against a reliever. Pipgras pitched its ninth.
COMEBACK = game_text(
    {
        "t1": "S8 HR/F7.1-H K K K",
        "t9": f"{sub('pipgg101', True, 9, 1)} K K K",
        "b8": "S7 K K K",
        "b9": f"{sub('quinj102', False, 9, 1)} W K D9.1-3 HR/F9.3-H;2-H",
    },
    "wp,pipgg101",
    "lp,quinj102",
)


def store(folder, *games):
    path = folder / "1927NYA.EVA"
    path.write_text("".join(games), encoding="utf-8")
    import_seasons(path)
