import { host } from "../host.ts";

/** A number that changes when anything visible does. Walking the tree is far cheaper than software WebGL. */
function fingerprint(node, hash = 0) {
  const mix = (value) => (hash = (Math.imul(hash, 31) + (Number(value) || 0)) | 0);
  mix(node.visible && node.renderable);
  if (!node.visible) return hash;
  node.fingerprintId ??= Math.random() * 1e9;
  const { transform, alpha, tintValue, geometry, texture, zIndex, dirty } = node;
  [node.fingerprintId, transform._localID, alpha * 255, tintValue, geometry?.dirty, zIndex, dirty].forEach(mix);
  [texture?._updateID, texture?.baseTexture?.uid, texture?.valid].forEach(mix);
  for (const child of node.children) hash = fingerprint(child, hash);
  return hash;
}

/** Makes the PIXI application, and a `paint` that draws a frame only if it would differ from the last. */
export function createApplication() {
  const smooth = host.query.has("smooth");
  const app = new PIXI.Application({
    view: document.getElementById("board"),
    width: innerWidth,
    height: innerHeight,
    antialias: smooth,
    backgroundColor: 0x1b1d22,
    ...(smooth && { resolution: devicePixelRatio, autoDensity: true }),
  });
  let painted;
  const state = () => fingerprint(app.stage, app.screen.width * 4096 + app.screen.height);
  const paint = () => {
    if (state() === painted) return;
    app.render();
    painted = state();
  };
  app.ticker.remove(app.render, app);
  app.ticker.maxFPS = 30;
  // Software WebGL is most of a test's cost, so under test a frame is drawn only when one is asked for.
  if (smooth) app.ticker.add(paint, null, PIXI.UPDATE_PRIORITY.LOW);

  // Hit tests read world transforms, which otherwise change only when a frame is drawn.
  const updateTransforms = () => {
    const parent = app.stage.enableTempParent();
    app.stage.updateTransform();
    app.stage.disableTempParent(parent);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup"]) addEventListener(type, updateTransforms, true);
  paint();
  return { app, paint };
}
