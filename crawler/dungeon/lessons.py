"""The `lessons` of a quest file, which coach the player through it."""

from crawler.catalog.cards import Entry, Prose


class Lesson(Entry, frozen=True):
    text: Prose
