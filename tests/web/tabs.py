"""The page in real Chromium, read as a player would read it."""

import time

from tests.web.serving import PATIENCE

_ROWS = """async () => {
    const { buffer, rows, cols } = (await import("./screen.js")).terminal;
    const textOf = (row) => buffer.active.getLine(row).translateToString(false, 0, cols);
    return Array.from({ length: rows }, (_, row) => textOf(row));
}"""
PHONE = {
    "viewport": {"width": 390, "height": 700},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}


class Tab:
    def __init__(self, context):
        self.page, self.faults, self.requests = context.new_page(), [], []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda said: "Content Security" in said.text and self.faults.append(said.text)
        )
        self.page.on("request", lambda request: self.requests.append(request.url))

    def go(self, address):
        self.page.goto(address)
        return self

    def rows(self):
        return self.page.evaluate(_ROWS)

    def shown(self):
        return "\n".join([*self.rows(), self.page.inner_text("body")])

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, self.shown()
            self.page.wait_for_timeout(50)
        return found

    def sees(self, words):
        self.until(lambda: words in self.shown())
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def repeats(self, deed, until):
        """The game drops what comes straight after a surprise, so a player would try again."""

        def is_done():
            if until in self.shown():
                return True
            deed()
            self.page.wait_for_timeout(400)
            return False

        self.until(is_done)
        return self

    def place_of(self, words):
        """The middle of their first cell, in the window's pixels."""
        rows = self.sees(words).rows()
        row = next(number for number, text in enumerate(rows) if words in text)
        box = self.page.locator(".xterm-screen").bounding_box()
        across, down = (rows[row].index(words) + 0.5) / len(rows[0]), (row + 0.5) / len(rows)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, words):
        self.page.mouse.click(*self.place_of(words))
        return self

    def tap(self, words):
        self.page.touchscreen.tap(*self.place_of(words))
        return self

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def answer(self, text):
        self.page.fill("#answer", text)
        return self.press("Enter")

    def link_from(self, label):
        self.button(label).click()
        link = self.page.input_value("#link")
        self.button("Close").click()
        return link

    def delve(self):
        """From the title onto the board, with seed 1."""
        self.sees("New delve").press("n").sees("Who goes down")
        return self.press("s", "1", "Enter", "Enter").sees("round 1")
