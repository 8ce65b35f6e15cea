import { randomID } from "../../common/objects.ts";
import { Hooks } from "../hooks.ts";
import { host } from "../host.ts";

const POSITION = ["x", "y", "elevation", "width", "height", "shape", "level", "depth"];

export const positionOf = (source) =>
  Object.fromEntries(POSITION.filter((k) => k in source).map((k) => [k, source[k]]));

/** Fills in partial waypoints, each from the one before it. */
export function completeWaypoints(token, waypoints) {
  let previous = { ...positionOf(token._source), action: token.movementAction ?? "walk" };
  return waypoints.map(({ snapped = false, explicit = false, checkpoint = false, ...given }) => {
    const action = given.action ?? previous.action;
    if (!CONFIG.Token.movement.actions[action]) throw new Error(`"${action}" is not a movement action.`);
    const position = { ...positionOf(previous), ...positionOf(given) };
    const [x, y] = [Math.round(position.x), Math.round(position.y)];
    return (previous = { ...position, x, y, action, snapped, explicit, checkpoint });
  });
}

/** Diagonals on a square grid count as one space. Movement cost functions are not modelled. */
export function measure(token, waypoints) {
  const { grid } = token.parent;
  const total = { distance: 0, cost: 0, spaces: 0, diagonals: 0 };
  const running = waypoints.map((to, index) => {
    const from = waypoints[index - 1] ?? to;
    const [dx, dy] = [Math.abs(to.x - from.x) / grid.size, Math.abs(to.y - from.y) / grid.size];
    const spaces = grid.isGridless ? 0 : Math.round(grid.isSquare ? Math.max(dx, dy) : Math.hypot(dx, dy));
    const distance = (grid.isGridless ? Math.hypot(dx, dy) : spaces) * grid.distance;
    total.spaces += spaces;
    total.distance += distance;
    total.cost += to.action === "displace" ? 0 : distance;
    return { ...total };
  });
  return { ...total, waypoints: running };
}

const section = (token, from, waypoints) => ({ ...measure(token, [from, ...waypoints]), waypoints });

/** The move that an update asks for, cut short by walls and split at its first checkpoint. */
function plan(token, changes, options) {
  const asked = options.movement?.[token.id] ?? {};
  const origin = positionOf(token._source);
  const wanted = completeWaypoints(token, [origin, ...(asked.waypoints ?? [positionOf(changes)])]);
  const same = (waypoint) => Object.keys(origin).every((key) => waypoint[key] === origin[key]);
  if (wanted.every(same)) return null;

  const { method = options.isUndo ? "undo" : "api", constrainOptions = {}, chain = [] } = asked;
  // Only a page that views the scene has the placeable that knows of walls.
  const [path, constrained] = token.object?.constrainMovementPath(wanted, { ...constrainOptions }) ?? [wanted, false];
  const steps = path.slice(1);
  const checkpoint = host.switches.splitAtCheckpoints ? steps.findIndex((step) => step.checkpoint) : -1;
  const pending = checkpoint < 0 ? [] : steps.splice(checkpoint + 1);
  const destination = positionOf(steps.at(-1) ?? origin);
  const byHand = ["dragging", "keyboard"].includes(method);
  return {
    ...{ id: randomID(), chain, origin, destination, method, constrainOptions, constrained },
    recorded: token._shouldRecordMovementHistory(),
    passed: section(token, origin, steps),
    pending: section(token, destination, pending),
    history: { ...section(token, origin, []), recorded: { waypoints: [] }, unrecorded: { waypoints: [] } },
    autoRotate: asked.autoRotate ?? (byHand && game.settings.get("core", "tokenAutoRotate")),
    showRuler: asked.showRuler ?? method === "dragging",
  };
}

async function permitted(token, movement, options) {
  if (!movement.passed.waypoints.length) return false;
  for (const key of Object.keys(movement))
    if (!["autoRotate", "showRuler"].includes(key)) Object.defineProperty(movement, key, { writable: false });
  if ((await token._preUpdateMovement(movement, options)) === false) return false;
  return options.noHook || Hooks.call("preMoveToken", token, movement, options);
}

/** Rewrites an update's position to where the token may really go. False drops the whole update. */
export async function settleMovement(token, changes, options) {
  const movement = plan(token, changes, options);
  const moves = movement && (await permitted(token, movement, options));
  const { [token.id]: _asked, ...others } = options.movement ?? {};
  if (options.movement) options.movement = others;
  if (!movement) return true;
  for (const key of POSITION) delete changes[key];
  if (!moves) return host.switches.refusedMoveKeepsRest;

  const { origin, destination, passed } = movement;
  const from = passed.waypoints.at(-2) ?? origin;
  Object.assign(changes, destination);
  if (movement.autoRotate) {
    const degrees = (Math.atan2(destination.y - from.y, destination.x - from.x) * 180) / Math.PI;
    changes.rotation = (degrees + 270) % 360;
  }
  options._movement = { ...options._movement, [token.id]: movement };
  return true;
}

const continuations = new WeakMap();

/** Sends the rest of a split move. The caller's own options are not repeated on the later parts. */
export function continueMovement(token, { id, chain, pending, method, constrainOptions, autoRotate, showRuler }) {
  const rest = { method, constrainOptions, autoRotate, showRuler, chain: [...chain, id] };
  const movement = { [token.id]: { ...rest, waypoints: pending.waypoints } };
  const send = async () => {
    continuations.delete(token);
    await token.update({}, { movement });
    await movementEnd(token);
  };
  if (pending.waypoints.length)
    continuations.set(token, Promise.resolve(token.object?.movementAnimationPromise).then(send));
}

export const movementEnd = (token) => continuations.get(token);
