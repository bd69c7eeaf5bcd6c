"""Numbers as a report says them."""


def ordinal(number: int) -> str:
    """
    >>> [ordinal(inning) for inning in (1, 2, 3, 9, 11, 22)]
    ['1st', '2nd', '3rd', '9th', '11th', '22nd']
    """
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"
