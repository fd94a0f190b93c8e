"""Starts WebKit and Firefox for Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from selenium import webdriver

# Selenium is given every path, so it never runs its downloader. This is in case it ever did.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

_FIREFOX_STAYS_HOME = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# Spare processes, and animations with no graphics card, would double the cost of each device.
_FIREFOX_TRAVELS_LIGHT = {
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
    "layout.frame_rate": 20,
    "browser.newtab.preload": False,
    "browser.newtabpage.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "extensions.webextensions.remote": False,
    "network.process.enabled": False,
    # Pyodide runs for seconds, which is less than it takes to optimise.
    "javascript.options.wasm_optimizingjit": False,
}
_WEBKIT_REDUCES_MOTION = "[Settings]\ngtk-enable-animations = false"
# Each browser's toolbar would keep its window wider than a phone.
_NARROW_WEBKIT = "* { min-width: 0; margin: 0; padding: 0; }"
_NARROW_FIREFOX = ":root { min-width: 0 !important; } #navigator-toolbox { display: none; }"
_CHROMIUM_FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ::ffff:7f00:1",
    "--force-prefers-reduced-motion",
    # Unlike an ordinary window, an app's may be as narrow as a phone.
    "--app=data:,",
]


class NotInstalledError(Exception):
    pass


def _program(variable, *names, how):
    chosen = [os.environ[variable]] if os.environ.get(variable) else names
    if found := next(filter(None, map(shutil.which, chosen)), None):
        return found
    raise NotInstalledError(f"{chosen[0]} was not found: {how}, or set {variable} to its path")


@contextmanager
def webkit(folder):
    """Yields a function that starts a browser with empty storage."""
    driver = _program("EUCHRE_WEBKITDRIVER", "WebKitWebDriver", how="apt install webkit2gtk-driver")
    _write(folder / "gtk-3.0/gtk.css", _NARROW_WEBKIT)
    _write(folder / "gtk-3.0/settings.ini", _WEBKIT_REDUCES_MOTION)
    with _virtual_screen() as display:
        environment = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")},
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            # There is no graphics card, and imitating one costs more than the game does.
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
            "JSC_useOMGJIT": "false",  # As in Firefox, Pyodide is not optimised.
        }

        def start():
            return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment))

        yield start


@contextmanager
def firefox(folder):
    browser = _program("EUCHRE_FIREFOX", "firefox-esr", "firefox", how="install Firefox")
    driver = _program("EUCHRE_GECKODRIVER", "geckodriver", how="install it from conda-forge")

    def start():
        options = webdriver.FirefoxOptions()
        options.binary_location = browser
        profile = mkdtemp(dir=folder)
        _write(Path(profile, "chrome/userChrome.css"), _NARROW_FIREFOX)
        for argument in ("--headless", "--profile", profile):
            options.add_argument(argument)
        options.set_preference("toolkit.legacyUserProfileCustomizations.stylesheets", True)
        for name, value in (_FIREFOX_STAYS_HOME | _FIREFOX_TRAVELS_LIGHT).items():
            options.set_preference(name, value)
        return webdriver.Firefox(options, webdriver.FirefoxService(driver))

    yield start


@contextmanager
def chromium(folder):
    """The other browser tests cover it. It is here for pictures to compare with."""
    browser = _program("EUCHRE_CHROMIUM", "chromium", how="apt install chromium")
    driver = _program("EUCHRE_CHROMEDRIVER", "chromedriver", how="apt install chromium-driver")

    def start():
        options = webdriver.ChromeOptions()
        options.binary_location = browser
        as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        for argument in (*_CHROMIUM_FLAGS, *as_root, f"--user-data-dir={mkdtemp(dir=folder)}"):
            options.add_argument(argument)
        return webdriver.Chrome(options, webdriver.ChromeService(driver))

    yield start


ENGINES = {"webkit": webkit, "firefox": firefox, "chromium": chromium}


def _write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)


@contextmanager
def _virtual_screen():
    xvfb = _program("EUCHRE_XVFB", "Xvfb", how="apt install xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
