// <tep-trace fault="4" variable="xmv_10"> draws one variable of a faulty run over the normal run.
(() => {
  if (customElements.get("tep-trace")) return;
  const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [240, 130, 46, 8, 8, 20];

  const unpack = ([low, level, bytes]) => [...atob(bytes)].map((c) => low + level * c.charCodeAt());

  function chart(atlas, fault, variable) {
    const [normal, faulty] = [0, fault].map((own) => unpack(atlas.traces[own][variable]));
    const [low, high] = [Math.min(...normal, ...faulty), Math.max(...normal, ...faulty)];
    const time = (sample) => atlas.start + sample * atlas.step;
    const hours = time(normal.length - 1);
    const x = (hour) => LEFT + ((WIDTH - LEFT - RIGHT) * hour) / hours;
    const y = (value) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low || 1);
    const line = (values, style) =>
      `<polyline fill="none" ${style} points="${values.map((v, i) => [x(time(i)), y(v)]).join(" ")}"/>`;
    const text = (at, anchor, words) =>
      `<text x="${at[0]}" y="${at[1]}" text-anchor="${anchor}" font-size="11" fill="currentColor">${words}</text>`;
    const decimals = Math.max(0, Math.ceil(1 - Math.log10(high - low || 1)));
    const stopped = [x(time(faulty.length - 1)), y(faulty.at(-1)) + 4];
    return [
      `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${variable} under fault ${fault}">`,
      `<path d="M${x(atlas.onset)} ${TOP}V${y(low)}" stroke="#999" stroke-dasharray="2 3"/>`,
      line(normal, 'stroke="#999" opacity="0.7"'),
      line(faulty, 'stroke="#1a8ad4" stroke-width="1.2"'),
      faulty.length < normal.length ? text(stopped, "middle", "✕") : "",
      ...[low, high].map((value) => text([LEFT - 3, y(value) + 4], "end", +value.toFixed(decimals))),
      text([x(atlas.onset), HEIGHT - 4], "middle", `${atlas.onset} h`),
      text([WIDTH, HEIGHT - 4], "end", `${Math.round(hours)} h`),
      "</svg>",
    ].join("");
  }

  customElements.define("tep-trace", class extends HTMLElement {
    connectedCallback() {
      const [fault, variable] = ["fault", "variable"].map((name) => this.getAttribute(name));
      const { name, unit } = window.tepAtlas.variables[variable];
      this.style.cssText = "display: grid; align-content: space-between; font-size: 0.8rem";
      this.innerHTML = `<span></span>${chart(window.tepAtlas, fault, variable)}`;
      this.firstChild.textContent = `${name}, ${variable} (${unit})`;
    }
  });
})();
