"""A short visit to the page in Firefox, and in WebKit, which is Safari's engine."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from helpers import parse_record
from oware_tools.bench import tab

pytestmark = pytest.mark.slow
FIREFOX = Path(__file__).resolve().parents[1] / ".interpreters/firefox/bin"
# A driver cannot fetch a download from every engine, so the page's own file is read on its way out.
CATCH_DOWNLOADS = """
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => (blob.text().then((text) => (window.downloaded = text)), createObjectURL(blob));
HTMLAnchorElement.prototype.click = function () { window.fileName = this.download; };
"""


def program(name, folder, advice):
    found = shutil.which(name, path=folder)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {name}: {advice}")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", FIREFOX / "FirefoxApp", "run `make firefox`")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(program("geckodriver", FIREFOX, "run `make firefox`"))
    ) as driver:
        yield driver


@contextmanager
def webkit():
    programs = [program(name, None, "install webkit2gtk-driver and xvfb") for name in ("WebKitWebDriver", "Xvfb")]
    with subprocess.Popen(
        (programs[1], "-displayfd", "1", "-nolisten", "tcp"), stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            environment = os.environ | {"DISPLAY": ":" + screen.stdout.readline().strip()}
            service = webdriver.WebKitGTKService(programs[0], env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver

    def until(self, expression, *values):
        return WebDriverWait(self.driver, 60, 0.05).until(
            lambda driver: driver.execute_script(f"return {expression}", *values)
        )

    def find(self, label):
        ready = "document.querySelector('#targets[aria-busy=false]')"
        return self.until(
            f"[...{ready}?.children ?? []].find((each) => each.textContent.startsWith(arguments[0]))", label
        )

    def click(self, *labels):
        for label in labels:  # after a pause, or it could pass for the second of a double click
            webdriver.ActionChains(self.driver, 0).move_to_element(self.find(label)).pause(0.45).click().perform()

    def hear(self, words):
        self.until("document.getElementById('speech').textContent.includes(arguments[0])", words)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_a_reload_and_an_export(engine, site_files):
    with engine() as driver, tab.served(site_files) as address:
        page = Page(driver)
        driver.get(address + "?seed=1")
        page.click("Players", "New player")
        driver.switch_to.active_element.send_keys("Ama K", webdriver.Keys.ENTER)
        page.click("New game", "I know the rules", "Start", "E,")
        page.hear("Easy sows")
        page.find("Sow")
        driver.refresh()
        page.hear("It is Ama K's turn")
        driver.back()
        page.hear("Paused")
        page.click("Resign", "Yes", "Next", "Study board", "Line")
        driver.execute_script(CATCH_DOWNLOADS)
        page.click("Menu", "Export game")
        record = parse_record(page.until("window.downloaded"))
        assert page.until("window.fileName").startswith("oware-Ama-K-Easy-20")
        assert (record.game.moves[0], record.game.outcome, len(record.tree.main[2].children)) == (
            4,
            (1, "resignation"),
            1,
        )
