"""Three letters, typed or turned like the wheels of a lock."""

from string import ascii_uppercase

PLACES = 3
_WHEEL = ("", *ascii_uppercase)


class Initials:
    """The letters that sign a run, and a caret. They start as the ones last used."""

    def __init__(self, offered: str) -> None:
        self.letters = [offered[place : place + 1] for place in range(PLACES)]
        self.caret = 0
        self._is_offered = True  # so the first letter typed replaces them all

    def __str__(self) -> str:
        return "".join(self.letters)

    def type(self, letter: str) -> None:
        if self._is_offered:
            self.letters = [""] * PLACES
        self.letters[self.caret] = letter.upper() if len(letter.upper()) == 1 else letter  # ß would be two
        self.move(1)

    def erase(self) -> None:
        """Rub out the letter at the caret, or else the one before it."""
        if self._is_offered:
            self.move(len(str(self)))
        self.move(0 if self.letters[self.caret] else -1)
        self.letters[self.caret] = ""

    def move(self, places: int) -> None:
        """Move the caret, as far as there is room."""
        self.caret, self._is_offered = min(max(self.caret + places, 0), PLACES - 1), False

    def turn(self, place: int, direction: int) -> None:
        """Change the letter in a place to the next or the previous one."""
        self.move(place - self.caret)
        letter = self.letters[place]
        index = _WHEEL.index(letter) if letter in _WHEEL else 0
        self.letters[place] = _WHEEL[(index + direction) % len(_WHEEL)]
