"""Firefox and WebKitGTK, the engine of Safari, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 120


def _firefox() -> webdriver.Remote:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    os.environ.setdefault("SE_AVOID_STATS", "true")  # Without a geckodriver on the PATH, Selenium fetches one.
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def _webkit() -> webdriver.Remote:
    driver = shutil.which("WebKitWebDriver")
    if not (driver and os.environ.get("DISPLAY")):
        raise RuntimeError("WebKitGTK needs its driver (Debian: webkit2gtk-driver) and a display, as under xvfb-run.")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


ENGINES = {"firefox": _firefox, "webkit": _webkit}


class Tab:
    """A Selenium session, with as much of Playwright's `Page` as `click_to_the_end` uses."""

    def __init__(self, driver: webdriver.Remote) -> None:
        self.driver, self.mouse = driver, self

    def evaluate(self, function: str, *arguments: object):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def click(self, x: float, y: float) -> None:
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def find(self, selector: str) -> WebElement:
        return WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda at: at.find_element(By.CSS_SELECTOR, selector))

    def texts(self, selector: str) -> list[str]:
        return self.evaluate("(all) => [...document.querySelectorAll(all)].map((each) => each.textContent)", selector)


@contextmanager
def open_tab(engine: str) -> Iterator[Tab]:
    with ENGINES[engine]() as driver:
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(600, 800)
        yield Tab(driver)
