import { element, followPointer } from "../dom.ts";

/** Gives an application's element its title bar and content area, and lets it be dragged and resized. */
export function buildFrame(app, frame) {
  const { contentTag, contentClasses, icon, resizable, minimizable } = app.options.window;
  const header = element(`<header class="window-header"><i class="window-icon ${icon}" inert></i>
    <h1 class="window-title"></h1>
    <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close"></button>
  </header>`);
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  frame.append(header, content);

  header.addEventListener("pointerdown", (press) => {
    const { left, top } = app.position;
    if (!press.target.closest("button"))
      followPointer(press, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  header.addEventListener("dblclick", () => minimizable && (app.minimized ? app.maximize() : app.minimize()));
  frame.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  if (resizable)
    frame.appendChild(element(`<div class="window-resize-handle"></div>`)).addEventListener("pointerdown", (press) => {
      const { width, height } = frame.getBoundingClientRect();
      followPointer(press, (x, y) => app.setPosition({ width: width + x, height: height + y }));
    });
  return { header, content, title: header.querySelector("h1"), close: header.querySelector("button") };
}

/** Sizes a window and keeps it on screen. One without a place is centred. */
export function placeFrame(frame, position) {
  for (const side of ["width", "height"]) frame.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const fit = (wanted, room) => Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = fit(position.left, innerWidth - frame.offsetWidth);
  const top = fit(position.top, innerHeight - frame.offsetHeight);
  Object.assign(frame.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
