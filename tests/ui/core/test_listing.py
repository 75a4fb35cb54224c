"""The table that several screens share."""

from crawler.ui.core.listing import Listing


class Parties(Listing):
    columns = (("Party", 0),)

    def party(self, item):
        return [item]

    def cells(self, item, place):
        return ["a run"]

    def details(self, item, width):
        return []


def test_a_second_dwarf_is_pictured_as_a_dwarf():
    def picture(name):
        rows = Parties([name]).frame(80, 24)
        return [row for row in rows if name not in "".join(char for char, _ in row)]

    assert picture("Dwarf 2") == picture("Dwarf") != picture("Stranger")
