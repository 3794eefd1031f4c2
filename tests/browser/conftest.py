"""Chromium, and a Jupyter server of the test's own. Neither can reach anything but loopback."""

import asyncio
import json
import logging
import multiprocessing
import os
import secrets
import shutil
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from jupyterlab.labapp import LabApp
from playwright.sync_api import expect, sync_playwright

from tests.support import ENVIRONMENT, REPO
from tests.warm import warm_starts

PATIENCE_SECONDS = 180


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no `chromium` on PATH: apt install chromium.")
    expect.set_options(timeout=1000 * PATIENCE_SECONDS)
    options = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    options += ["--disable-gpu", "--disable-software-rasterizer"]  # to emulate one takes longer than to do without
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=options) as it:
        yield it


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1100, "height": 900}, locale="en-GB") as context:
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        yield context.new_page()


@pytest.fixture
def screenshot(page):
    def save(name):
        page.screenshot(path=REPO / "screenshots" / f"{name}.png", full_page=True)

    return save


@pytest.fixture(scope="module")
def serve(browser, tmp_path_factory):
    """Starts JupyterLab in a folder. Returns a function from a path to an address that logs in and goes there."""
    with ExitStack() as servers:
        yield lambda root: servers.enter_context(_jupyter_lab(root, tmp_path_factory.mktemp("jupyter")))


def _serve(arguments, root, environment, log):
    """In a fork, which has the libraries loaded already."""
    os.chdir(root)
    os.environ.update(environment)
    sys.stdout = sys.stderr = log
    logging.root.handlers.clear()
    asyncio.set_event_loop(asyncio.new_event_loop())  # the one that it has inherited is Playwright's
    with warm_starts():
        LabApp.launch_instance(arguments)


@contextmanager
def _jupyter_lab(root, home):
    token = secrets.token_hex(16)
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    arguments = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        # These three would call out to the internet.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    announcements = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
    (home / "JUPYTER_CONFIG_DIR" / "labconfig").mkdir(parents=True)
    (home / "JUPYTER_CONFIG_DIR" / "labconfig" / "page_config.json").write_text(json.dumps(announcements))
    environment = ENVIRONMENT | {name: str(home / name) for name in folders}
    with open(home / "log", "w", buffering=1) as log:
        server = multiprocessing.get_context("fork").Process(target=_serve, args=(arguments, root, environment, log))
        server.start()
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "is running at" not in (home / "log").read_text():
            assert server.is_alive() and time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)
        [details] = (home / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json")
        port = json.loads(details.read_text())["port"]
        yield lambda path: f"http://127.0.0.1:{port}/login?token={token}&next=/{path}"
    finally:
        server.terminate()
        server.join(30)
        server.kill()
        server.join()
