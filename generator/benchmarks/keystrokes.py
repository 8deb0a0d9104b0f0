"""How long the site's search takes to answer a keystroke, in Chromium."""

import shutil
from pathlib import Path

from measure import Delay, Failed

_QUERIES = (
    "torch.nn.Linear",
    "F.relu",
    "x.view(",
    "torch.nn.functional.interpolaet",
    "混合精度",
    "learning rate warmup",
)

# From the keystroke's event until the hits are laid out.
_KEYSTROKE = """(text) => {
  const input = document.querySelector("input[type=search]");
  const started = performance.now();
  input.value = text;
  input.dispatchEvent(new Event("input"));
  document.querySelector("[role=listbox]").getBoundingClientRect();
  return performance.now() - started;
}"""


def slowest_keystroke(site: Path) -> Delay:
    """Once the index is loaded."""
    from playwright.sync_api import Error, sync_playwright

    typed = [query[:end] for query in _QUERIES for end in range(1, len(query) + 1)]
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto((site / "index.html").as_uri())
            page.fill("input[type=search]", "torch")
            page.wait_for_selector("[role=option]")
            return Delay(max(page.evaluate(_KEYSTROKE, text) for text in typed) / 1000)
    except Error as error:
        raise Failed(f"search could not be timed: {error}") from None
