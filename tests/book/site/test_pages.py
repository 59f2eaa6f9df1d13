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
        page.on("pageerror", lambda error: found.add(f"script error {error.message}"))
        page.on("console", lambda said: said.type == "error" and found.add("console error"))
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
    own = {url for url in requests if url.startswith("file:") and "/_static/" not in url}
    files = filter(Path.is_file, (Path(url2pathname(urlsplit(url).path)) for url in own))
    if sum(file.stat().st_size for file in files) > 3e6:
        found.add("over 3 MB")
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
        f'<script>throw Error("lost")</script><!-- {"x" * 3_000_000} -->'
    )
    found = {flaw.replace(tmp_path.as_uri(), "") for flaw in flaws(browser, tmp_path, "page")}
    assert found == {
        *("raw formula", "bad formula", "broken image", "no alt text", "raw markup"),
        *("broken link /lost.html", "broken link /page.html#lost", "failed request /lost.png"),
        *("scrolls sideways at 375 px", "script error lost", "console error", "over 3 MB"),
    }


def test_the_api_reference_has_every_public_name(site):
    described = {anchor.rpartition(".")[2] for anchor in anchors(site / "api.html")}
    public = {name for names in public_names().values() for name in names}
    assert {"simulate", "LDASVM", "Ledger", "traces", "ProjectedSVM"} | public <= described
    assert "tepbook.datasets.load_classic" not in anchors(site / "api.html")  # it stands once


@pytest.mark.skipif(not FULL_BUILD, reason="the prose describes a full build; set TEPBOOK_SITE")
@pytest.mark.parametrize("name", PAGES)
def test_the_prose_agrees_with_the_results(site, name):
    page = (site / f"{name}.html").read_text(encoding="utf-8")
    assert not re.findall("failed-expectation|No verdicts|outdated-record", page)


@pytest.fixture
def visit(browser, site):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", errors.append)
        yield lambda address: page.goto(f"{site.as_uri()}/{address}") and page
    assert not errors


@pytest.mark.parametrize("number", [1, 13, 28])
def test_a_search_for_a_fault_finds_its_entry_first(visit, number):
    page = visit(f"search.html?q=fault+{number}")
    page.locator("ul.search li a").first.click()
    assert page.locator(":target > h3").inner_text().startswith(f"Fault {number}")
    assert page.url.endswith(f"atlas.html#fault-{number}")
    assert page.locator(":target tep-trace polyline").count() == 6


@pytest.mark.parametrize("name", ["index", "scoreboard", "lda_svm", "dec"])
def test_a_verdict_leads_to_visible_code_that_enters_it(visit, name):
    page = visit(f"{name}.html")
    links = page.eval_on_selector_all(".to-cell", "all => all.map((a) => a.href)")
    assert len(links) == page.locator(":is(.claims, .headline) a").count() >= 5
    for link in sorted(set(links)):
        page.goto(link)
        assert "ledger.add" in page.locator(":target pre").first.inner_text()
        assert page.locator(":target pre").first.is_visible()


def test_a_class_leads_to_its_entry_and_on_to_its_source(visit):
    page = visit("plant.html")
    page.get_by_role("link", name="SteppedPlant", exact=True).first.click()
    page.locator(":target .viewcode-link").click()
    assert "class SteppedPlant" in page.locator(":target").inner_text()


@pytest.mark.parametrize("part", ["", " a", " button"])
def test_any_part_of_its_title_opens_a_solution(visit, part):
    solution = visit("plant.html").locator(".solution").first
    for hidden in (False, True):
        solution.locator(f".admonition-title{part}").first.click()
        assert ("toggle-hidden" in solution.get_attribute("class")) == hidden


def test_on_a_phone_the_drawer_closes_and_equations_fit(visit):
    page = visit("lda_svm.html")
    page.set_viewport_size({"width": 375, "height": 800})
    page.evaluate("MathJax.startup.promise")
    edges = "all => all.map((e) => e.getBoundingClientRect().right)"
    assert max(page.eval_on_selector_all("div.math mjx-container > svg", edges)) <= 375
    page.locator(".secondary-toggle:visible").first.click()
    page.locator("dialog[open] a").last.click()
    assert page.locator("dialog[open]").count() == 0


def test_the_explorer_draws_what_the_reader_picks(visit):
    form = visit("atlas.html").locator("#atlas-explorer")
    form.locator("select").select_option("4")
    form.get_by_role("button").click()
    assert "xmv_10" in form.locator("output").inner_text()
    form.locator("summary").click()
    form.locator("[value=xmeas_40]").check()
    assert form.locator("output svg").count() == 4
    assert form.get_by_role("img", name="xmeas_40 under fault 4").is_visible()
