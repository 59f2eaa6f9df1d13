// The toggle extension only notices a click on the title's own text, and a solution's title is
// mostly a link to its exercise. So any click on a title is passed on to its button.
document.addEventListener("click", (click) => {
  const button = click.target.closest(".admonition-title")?.querySelector(".toggle-button");
  if (button && click.target !== button) {
    click.preventDefault();
    click.stopPropagation();
    button.click();
  }
}, { capture: true });

// On a phone, a link to a place on the same page would leave the drawer over that place.
document.addEventListener("click", (click) => {
  click.target.closest("dialog a[href]")?.closest("dialog").close();
}, { capture: true });

// The search ignores numbers, except in a heading. So a heading that is the query comes first.
document.addEventListener("DOMContentLoaded", () => {
  const query = new URLSearchParams(location.search).get("q")?.trim().toLowerCase();
  if (query && typeof Scorer !== "undefined") {
    Scorer.score = ([, title, , , score]) =>
      score + 100 * (title.toLowerCase().split(" > ").at(-1) === query);
  }
});

// The search quotes each page that it finds, but a browser will not fetch pages from a disk.
if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;

// A detailed figure is too small to read on a phone, so a click opens it alone.
document.addEventListener("click", ({ target }) => {
  if (target.matches("div.cell_output img")) location.assign(target.src);
});
