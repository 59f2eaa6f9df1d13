"""The pages in a real browser. TEPBOOK_SITE names a full build to check in place of a smoke one."""

import os
import re
import shutil
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import sync_playwright

from tepbook.book.site.api import public_names
from tepbook.book.sources import Sources

FULL_BUILD = os.environ.get("TEPBOOK_SITE")
PAGES = Sources.find().pages()

FLAWS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const prose = document.body.cloneNode(true);
  prose.querySelectorAll("pre, code, .math, script").forEach((e) => e.remove());
  return {
    "raw formula": all(".math").filter((e) => !e.querySelector("mjx-container svg")).length,
    // MathJax draws a command that it does not know in red.
    "bad formula": all('[data-mjx-error], mjx-container [fill="red"]').length,
    "broken image": all("img[src]").filter((e) => !e.naturalWidth).length,
    "no alt text": all("article img").filter((e) => e.alt.length < 20).length,
    "raw markup": /\\{(glue|eq|ref|doc)|np\\.float64|```|\\$\\$/.test(prose.textContent),
  };
}"""


@pytest.fixture(scope="module")
def site(request):
    return Path(FULL_BUILD or request.getfixturevalue("smoke_book") / "html").resolve()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(program).exists() and not (FULL_BUILD or os.environ.get("CI")):
            pytest.skip("Chromium is not installed; run: playwright install chromium")
        yield playwright.chromium.launch(executable_path=program).new_context(offline=True)


@cache
def anchors(file):
    return {"", *re.findall(r'\bid="([^"]*)"', file.read_text(encoding="utf-8"))}


def leads_somewhere(url, site):
    """A link out of the site cannot be followed offline, so it only has to be well formed."""
    parts = urlsplit(url)
    if parts.scheme != "file":
        return parts.scheme == "https" and "." in parts.netloc
    file = Path(url2pathname(parts.path))
    inside = file.is_relative_to(site) and file.is_file()
    return inside and (not parts.fragment or unquote(parts.fragment) in anchors(file))


def flaws(browser, site, name):
    requests, found = [], set()
    with browser.new_page() as page:
        page.on("request", lambda request: requests.append(request.url))
        page.on("requestfailed", lambda request: found.add(f"failed request {request.url}"))
        page.goto((site / f"{name}.html").as_uri())
        page.evaluate("window.MathJax?.startup?.promise")
        found |= {flaw for flaw, count in page.evaluate(FLAWS).items() if count}
        links = page.eval_on_selector_all("a[href]", "all => all.map((a) => a.href)")
        for width in (375, 1400):
            page.set_viewport_size({"width": width, "height": 800})
            if page.evaluate("document.documentElement.scrollWidth") > width:
                found.add(f"scrolls sideways at {width} px")
        page.emulate_media(color_scheme="dark")
        if page.query_selector("html[data-theme]"):
            page.wait_for_selector("html[data-theme=dark]", timeout=5000)
    found |= {f"needs {url}" for url in requests if not url.startswith((site.as_uri(), "data:"))}
    return found | {f"broken link {url}" for url in links if not leads_somewhere(url, site)}


@pytest.mark.parametrize("name", [*PAGES, "genindex", "search"])
def test_a_page_works_offline(browser, site, name):
    assert flaws(browser, site, name) == set()


def test_the_check_finds_each_kind_of_flaw(browser, site, tmp_path):
    shutil.copy(site / "_static" / "tex-svg-full.js", tmp_path)
    (tmp_path / "page.html").write_text(
        '<script src="tex-svg-full.js"></script><article><img src="lost.png">'
        '<a href="lost.html">a</a><a href="#lost">b</a><a href="#fine" id="fine">c</a>'
        r'<p class="math">x</p><p class="math">\(\lost\)</p><p style="width: 500px">$$</p>'
    )
    found = {flaw.replace(tmp_path.as_uri(), "") for flaw in flaws(browser, tmp_path, "page")}
    assert found == {
        *("raw formula", "bad formula", "broken image", "no alt text", "raw markup"),
        *("broken link /lost.html", "broken link /page.html#lost", "failed request /lost.png"),
        "scrolls sideways at 375 px",
    }


def test_the_api_reference_has_every_public_name(site):
    described = {anchor.rpartition(".")[2] for anchor in anchors(site / "api.html")}
    public = {name for names in public_names().values() for name in names}
    assert {"simulate", "LDASVM", "Ledger", "traces", "ProjectedSVM"} | public <= described


@pytest.mark.skipif(not FULL_BUILD, reason="the prose describes a full build; set TEPBOOK_SITE")
@pytest.mark.parametrize("name", PAGES)
def test_the_prose_agrees_with_the_results(site, name):
    page = (site / f"{name}.html").read_text(encoding="utf-8")
    assert not re.findall("failed-expectation|No verdicts|outdated-record", page)
