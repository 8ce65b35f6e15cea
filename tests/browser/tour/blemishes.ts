/**
 * Runs in the page, so it can use nothing from outside itself. Lists what is wrong with all of Jinkei's markup that is
 * on screen under `selector`: labels, the keyboard, clipping, raw keys and contrast. Colours are read in both themes.
 */
export function blemishesIn(selector) {
  const CONTROLS = "button, input, select, textarea, a[href], [tabindex], [data-action], [data-press]";
  const OURS = ".jinkei > .window-content *, .jk, .jk *";
  const found = new Set();
  const words = (node) => (node.textContent.trim() || node.ariaLabel || node.name || "").replace(/\s+/g, " ");
  const tell = (fault, node) =>
    found.add(`${fault}: <${node.localName} ${node.className}> ${words(node).slice(0, 60)}`);
  const ancestry = (node) => (node ? [node, ...ancestry(node.parentElement)] : []);

  const roots = [...document.querySelectorAll(selector)];
  const nodes = roots.flatMap((root) => [...root.querySelectorAll(OURS)]);
  const shown = nodes.filter((node) => node.checkVisibility({ visibilityProperty: true }));
  if (!shown.length) return [`nothing of ours is shown in ${selector}`];
  const ownText = (node) => [...node.childNodes].filter((each) => each instanceof Text && each.data.trim());
  const isField = (node) => node.matches("select, textarea, input[type=text]");
  const texts = shown.filter((node) => ownText(node).length || isField(node));

  for (const node of [...nodes, ...roots.flatMap((root) => [...root.querySelectorAll(".window-title")])]) {
    const hints = ["title", "aria-label", "placeholder", "alt"].map((name) => node.getAttribute(name));
    const all = [...ownText(node).map(({ data }) => data), ...hints].join(" ");
    if (/JINKEI\.|TYPES\.|undefined|NaN|\[object/.test(all)) tell("untranslated", node);
  }

  const focused = document.activeElement;
  focused.blur();
  for (const node of shown.filter((each) => each.matches(CONTROLS))) {
    const label = isField(node) || node.matches("input") ? node.labels[0] : node;
    if (!(node.ariaLabel || label?.textContent)?.trim()) tell("no label", node);
    if (node.disabled) continue;
    node.focus({ focusVisible: true, preventScroll: true });
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(node);
    if (document.activeElement !== node || node.tabIndex < 0) tell("out of the keyboard's reach", node);
    else if (outlineStyle === "none" || parseFloat(outlineWidth) < 2 || opacity === "0") tell("no focus ring", node);
  }
  document.activeElement.blur();
  focused.focus({ preventScroll: true });

  const ruler = document.createElement("canvas").getContext("2d");
  for (const node of shown) {
    const style = getComputedStyle(node);
    if (isField(node) && !node.matches("textarea")) {
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      const [value, arrow] = node.matches("select") ? [node.selectedOptions[0]?.text, 18] : [node.placeholder, 0];
      const room = node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
      if (ruler.measureText(value ?? "").width > room + 1) tell(`clipped "${value}"`, node);
      if ("number" in node.dataset && node.scrollWidth > node.clientWidth + 1) tell("clipped", node);
    } else if (node.clientWidth && !node.matches("i, textarea")) {
      const holds = style.overflowX !== "visible" || ownText(node).length || node.matches("button");
      if (holds && node.scrollWidth > node.clientWidth + 1) tell("too narrow", node);
      if (style.overflowY === "hidden" && node.scrollHeight > node.clientHeight + 1) tell("too short", node);
    }
  }
  for (const root of roots) {
    const { left, top, right, bottom } = root.getBoundingClientRect();
    const floats = root.matches(".jinkei");
    if (floats && (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)) tell("off screen", root);
    const content = root.querySelector(".window-content") ?? root;
    if (content.scrollWidth > content.clientWidth + 1) tell("too narrow", content);
  }

  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const over = (under, [red, green, blue, alpha = 1], opacity = 1) =>
    [red, green, blue].map((each, index) => each * alpha * opacity + under[index] * (1 - alpha * opacity));
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  for (let turn = 0; turn < 2; turn++) {
    for (const theme of ["theme-dark", "theme-light"]) document.body.classList.toggle(theme);
    // WCAG 2's AA, which leaves out a button that cannot be pressed. A picture's text has its own fill and ground.
    for (const node of texts.filter((each) => !each.closest("button:disabled, [aria-disabled=true], svg"))) {
      const styles = ancestry(node).map((each) => getComputedStyle(each));
      const ground = styles.reduceRight((under, style) => over(under, channels(style.backgroundColor)), [0, 0, 0]);
      const opacity = styles.reduce((product, style) => product * style.opacity, 1);
      const pair = [ground, over(ground, channels(styles[0].color), opacity)].map((each) => luminance(each) + 0.05);
      const ratio = Math.max(...pair) / Math.min(...pair);
      if (ratio < 4.5) tell(`contrast ${ratio.toFixed(1)} in ${document.body.className}`, node);
    }
  }
  return [...found];
}
