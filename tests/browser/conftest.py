"""Opens the pages that the program writes in headless Chromium.

CHROMIUM names the browser if it is not `chromium` on the path.
"""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

CELL = 40
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 680}, "is_mobile": True, "has_touch": True}


class Explorer:
    """Drives a page as a visitor would, knowing only where the figure puts its squares."""

    def __init__(self, page, bishops):
        self.page = page
        self.program = bishops
        self.status = page.locator("#status")
        self.pointed = page.locator("#pointed")
        self.advice = page.locator("#advice")

    def screen_point(self, row, column):
        """The middle of a square of the net, counted from 1 at the top left."""
        return self.page.locator("#board > svg").evaluate(
            """(svg, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
                return [point.x, point.y];
            }""",
            [(column - 0.5) * CELL, (row - 0.5) * CELL],
        )

    def hover(self, row, column):
        self.page.mouse.move(*self.screen_point(row, column))

    def click(self, row, column):
        self.page.mouse.click(*self.screen_point(row, column))

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).click()

    def play_for(self, goal):
        self.page.get_by_label("Goal").select_option(goal)

    def copy(self, button):
        self.press(button)
        return self.page.locator("#copied").input_value()

    def pieces(self):
        points = self.page.locator("#board .bishops use").evaluate_all(
            "pieces => pieces.map(piece => [piece.x.baseVal.value, piece.y.baseVal.value])"
        )
        return {square_at(x, y) for x, y in points}

    def marked(self, selector):
        """The squares in which a path of marks puts its pen down."""
        path = self.page.locator(f"#board {selector}").get_attribute("d")
        return {square_at(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", path)}

    def pointed_cell(self):
        return json.loads(re.search(r"\[.*\]", self.pointed.inner_text()).group())

    def save(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_text()

    def save_verified(self):
        text = self.save("Save JSON")
        self.program("verify", "-", stdin=text)
        return json.loads(text)


def square_at(x, y):
    return int(y // CELL) + 1, int(x // CELL) + 1


@pytest.fixture(scope="session")
def screens():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "install chromium, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield {"desktop": browser.new_context(**DESKTOP), "phone": browser.new_context(**PHONE)}
        browser.close()


@pytest.fixture
def explore(screens, bishops, tmp_path):
    """Opens the page of a command. Any console message, error or request fails the test."""
    pages = []
    faults = []

    def open_page(*arguments, stdin="", screen="desktop"):
        file = tmp_path / f"page{len(pages)}.html"
        bishops(*arguments, "-o", file, stdin=stdin)
        page = screens[screen].new_page()
        pages.append(page)
        page.set_default_timeout(15_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on(
            "request", lambda it: it.url.split("#")[0] == file.as_uri() or faults.append(it.url)
        )
        page.goto(file.as_uri())
        return Explorer(page, bishops)

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
