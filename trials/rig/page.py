"""A page, as a browser would send its form back."""

from html.parser import HTMLParser


def inputs(page: str) -> dict[str, str]:
    reader = _Reader()
    reader.feed(page)
    return reader.values


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        self._textarea: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        name = attributes.get("name")
        if name and tag in ("input", "textarea"):
            self.values[name] = attributes.get("value") or ""
            self._textarea = name if tag == "textarea" else None

    def handle_data(self, data: str) -> None:
        if self._textarea:
            self.values[self._textarea] += data.removeprefix("\n")

    def handle_endtag(self, tag: str) -> None:
        self._textarea = None
