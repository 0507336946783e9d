"""Browser tabs for tests. A new one costs as much as most tests do, so they are used again."""

from urllib.parse import urlsplit

# After one of these a tab is no longer as new, in a way that cannot be undone.
_LASTING = ("on", "once", "route", "add_init_script", "expose_function", "set_viewport_size")
_LASTING_FOR_ALL = ("on", "route", "add_init_script", "new_cdp_session", "new_page", "grant_permissions")
_MEDIA = {
    "media": "null",
    "color_scheme": "light",
    "reduced_motion": "no-preference",
    "forced_colors": "none",
}


class Tab:
    def __init__(self, browser, options, before):
        self.context = browser.new_context(**options)
        self.page = self.context.new_page()
        self.errors, self.origins, self.is_spent = [], set(), False
        self._media = {name: options.get(name, usual) for name, usual in _MEDIA.items()}
        self._devtools = self.context.new_cdp_session(self.page)
        self.page.on("console", self._log)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("framenavigated", lambda frame: self.origins.add(urlsplit(frame.url).netloc))
        if before:
            self.page.add_init_script(before)
        for holder, names in [
            (self.page, _LASTING),
            (self.context, _LASTING_FOR_ALL),
            (self.page.clock, ["install", "set_fixed_time", "set_system_time"]),
        ]:
            for name in names:
                setattr(holder, name, self._spending(getattr(holder, name)))

    def _log(self, message):
        # A test of the 404 page asks for missing files on purpose.
        if message.type == "error" and not ("404" in message.text and "no-such" in message.page.url):
            self.errors.append(message.text)

    def _spending(self, method):
        def call(*arguments, **options):
            self.is_spent = True
            return method(*arguments, **options)

        return call

    def renew(self):
        """False if it cannot serve another test."""
        if self.is_spent or self.errors or self.context.pages != [self.page]:
            return False
        self.page.goto("about:blank")
        self.page.mouse.move(0, 0)
        self.page.emulate_media(**self._media)
        for origin in self.origins - {""}:
            what = {"origin": f"http://{origin}", "storageTypes": "local_storage"}
            self._devtools.send("Storage.clearDataForOrigin", what)
        self._devtools.send("Page.resetNavigationHistory")
        self.origins.clear()
        return True
