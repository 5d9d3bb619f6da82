# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds the Flatpak on the stand-in runtime, and uses it as its users and its publisher would."""

import configparser
import functools
import http.server
import os
import re
import socket
import threading
import unittest
from pathlib import Path

from desktop import APP_ID, TOP, ducat, run, solve_on_each_tab

PACKAGE = TOP / "flatpak/package"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def flatpak(command, *arguments):
    return run("flatpak", "--user", command, *arguments)


def make_key(name):
    run("gpg", "--batch", "--passphrase", "", "--quick-generate-key", name, "ed25519")
    return re.search("fpr:+([0-9A-F]+)", run("gpg", "--with-colons", "--list-keys", name))[1]


def setUpModule():
    os.environ["DUCAT_FLATPAK_BUILD"] = str(Path.home() / "build")
    os.environ["FLATPAK_SYSTEM_DIR"] = str(Path.home() / "system")
    run(PACKAGE, "--stand-in")


class Bundle(unittest.TestCase):
    def test_falls_back_without_the_gnome_runtime(self):
        with socket.socket() as deaf:  # bound but not listening, so the download is refused
            deaf.bind(("127.0.0.1", 0))
            url = "http://%s:%d/gnome.flatpakrepo" % deaf.getsockname()
            said = run(PACKAGE, env={**os.environ, "DUCAT_RUNTIME_REPO": url})
        self.assertRegex(said, "cannot be downloaded.\nUsing a stand-in")

    def test_permissions(self):
        granted = configparser.ConfigParser()
        granted.read_string(flatpak("info", "--show-permissions", APP_ID))
        self.assertEqual(granted.sections(), ["Context"])
        context = granted["Context"]
        self.assertEqual(
            {kind: set(context[kind].split(";")) - {"", "x11"} for kind in context},
            {"shared": {"ipc"}, "sockets": {"wayland", "fallback-x11"}, "devices": {"dri"}})

    def test_solves_on_each_tab(self):
        with ducat("flatpak", "run", APP_ID):
            solve_on_each_tab()


class Repository(unittest.TestCase):
    def serve(self, folder):
        handler = functools.partial(QuietHandler, directory=folder)
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return "http://%s:%d" % server.server_address

    def test_install_and_update(self):
        site = Path.home() / "site"
        url = self.serve(site)
        self.addCleanup(run, "gpgconf", "--kill", "gpg-agent")
        key, other_key = make_key("Ducat test key"), make_key("Another test key")

        def publish():
            run(PACKAGE, "--stand-in", "--publish", site, url, key)
            return run("ostree", f"--repo={site}/repo", "rev-parse", ref)

        ref = flatpak("info", "--show-ref", APP_ID).strip()
        first = publish()
        flatpak("uninstall", "--noninteractive", APP_ID)
        flatpak("install", "--noninteractive", f"{url}/{APP_ID}.flatpakref")
        self.assertEqual(flatpak("info", "--show-commit", APP_ID), first)

        second = publish()
        self.assertNotEqual(second, first)
        flatpak("update", "--noninteractive", APP_ID)
        self.assertEqual(flatpak("info", "--show-commit", APP_ID), second)
        self.assertIn("Ducat", run("flatpak", "run", APP_ID, "--version"))

        run("flatpak", "build-update-repo", f"--gpg-sign={other_key}", site / "repo")
        with self.assertRaisesRegex(AssertionError, "signature"):
            flatpak("remote-info", flatpak("info", "--show-origin", APP_ID).strip(), ref)
