"""The pages in a real browser. TEPBOOK_SITE names a full build to check in place of a smoke one."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tepbook.book.sources import Sources

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FULL_BUILD = os.environ.get("TEPBOOK_SITE")
PAGES = Sources.find().pages()

FINDINGS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [red] = getComputedStyle(document.body).backgroundColor.match(/\\d+/);
  return {
    theme: red > 128 ? "light" : "dark",
    raw_formulas: all(".math").filter((e) => !e.querySelector("mjx-container svg")).length,
    formula_errors: all("[data-mjx-error]").length,
    bad_figures: all("article img").filter((e) => !e.naturalWidth || e.alt.length < 20).length,
    scrolls_sideways: document.documentElement.scrollWidth > window.innerWidth,
    raw_markup: /\\{glue|np\\.float64|```/.test(document.querySelector("article").textContent),
  };
}"""


@pytest.fixture(scope="module")
def site(request):
    return Path(FULL_BUILD or request.getfixturevalue("smoke_book") / "html").resolve()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("width", [375, 1400])
def test_a_page_works_offline(browser, site, name, theme, width):
    size, requests, failures = {"width": width, "height": 800}, [], []
    with browser.new_page(viewport=size, color_scheme=theme, offline=True) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.on("requestfailed", lambda request: failures.append(request.url))
        page.goto((site / f"{name}.html").as_uri())
        page.evaluate("window.MathJax?.startup?.promise")
        assert page.evaluate(FINDINGS) == {
            "theme": theme,
            "raw_formulas": 0,
            "formula_errors": 0,
            "bad_figures": 0,
            "scrolls_sideways": False,
            "raw_markup": False,
        }
    assert [url for url in requests if not url.startswith((site.as_uri(), "data:"))] == []
    assert failures == []


@pytest.mark.skipif(not FULL_BUILD, reason="the prose describes a full build; set TEPBOOK_SITE")
@pytest.mark.parametrize("name", PAGES)
def test_the_prose_agrees_with_the_results(site, name):
    page = (site / f"{name}.html").read_text(encoding="utf-8")
    assert "failed-expectation" not in page
    assert "not-judged" not in page
