/** Ends an attribute, a tag and a text area, opens an element that Jinkei never uses, and breaks a template. */
export const MARK = `"'></textarea><dfn>{{#x}}&lt;`;

/** Runs in the page. `window.markup()` then gives all that has gone wrong, and whether the mark can be read just now. */
export function watch(mark) {
  const faults = new Set();
  const where = (node) => node.closest("[class*=jk-], .application, #notifications")?.className ?? node.tagName;

  /** A label may be cut short, and a status's name has its angle brackets widened. */
  function read(text, place) {
    const plain = text.replaceAll("＜", "<").replaceAll("＞", ">");
    const rest = plain.replaceAll(mark, "").replace(/"'><\/textarea><dfn[^…]*…/g, "");
    if (/dfn[>＞&]/.test(rest)) faults.add(`${place}: changed to ${text.slice(0, 200)}`);
    return plain.includes(mark);
  }

  function readAll(root) {
    let seen = false;
    for (const node of [root, ...root.querySelectorAll("*")]) {
      if (node.localName === "dfn") faults.add(`${where(node)}: became an element`);
      // Foundry renders these two as HTML.
      if (/dfn[>＞&]/.test(node.dataset?.tooltip + node.dataset?.tooltipHtml))
        faults.add(`${where(node)}: in a tooltip`);
      const [, svg] = /^data:image\/svg\+xml,(.*dfn%.*)/s.exec(node.getAttribute("src")) ?? [];
      const picture = svg && new DOMParser().parseFromString(decodeURIComponent(svg), "image/svg+xml");
      if (picture?.querySelector("parsererror")) faults.add(`${where(node)}: broke its picture`);
      const texts = [...node.childNodes].flatMap(({ data }) => data ?? []);
      const values = picture ? [] : [...node.attributes].map(({ value }) => value);
      for (const text of [...texts, ...values]) if (/dfn[>＞&]/.test(text)) seen = read(text, where(node)) || seen;
      if (picture) seen = readAll(picture.documentElement) || seen;
    }
    return seen;
  }

  // What comes and goes between two looks, such as a notification.
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const node of addedNodes) if (node instanceof Element) readAll(node);
  }).observe(document.body, { childList: true, subtree: true });

  const labels = (node) => [...(node instanceof PIXI.Text ? [node.text] : []), ...node.children.flatMap(labels)];
  window.markup = (place) => {
    const drawn = labels(canvas.stage).filter((text) => /dfn[>＞&]/.test(text) && read(text, "canvas"));
    readAll(document.body);
    // It is a selector, or the root of another document.
    const roots = typeof place === "string" ? [...document.querySelectorAll(place)] : [place];
    const seen = place ? roots.some(readAll) : drawn.length > 0;
    const found = [...faults];
    faults.clear();
    return { faults: found, seen };
  };
}
