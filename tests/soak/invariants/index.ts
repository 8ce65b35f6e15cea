import { demand } from "../fault";
import { angelfall } from "./angelfall";
import { dq } from "./dq";
import { dxsrs } from "./dxsrs";
import { mecha } from "./mecha";
import { momentOf } from "./moment";
import { sw25 } from "./sw25";

const INVARIANTS = { dxsrs, sw25, mecha, angelfall, dq };

function common({ now, before, units }): void {
  for (const unit of units) {
    if (unit === before.units[unit.id]) continue;
    const { id, pools, abilities, statuses, lingering, place } = unit;
    demand(place, `${id} has left the board`);
    for (const pool of pools) {
      // Only Sword World counts HP below 0.
      const [least, most] = [now.ruleset === "sw25" && pool.id === "hp" ? -Infinity : 0, pool.max];
      const within = Number.isInteger(pool.value) && pool.value >= least && (!most || pool.value <= most);
      demand(within, `${id} has ${pool.value} of ${most} ${pool.id}`);
    }
    for (const { name, per, used, uses } of abilities) {
      demand(per === "unlimited" || used <= uses, `${name} has been used ${used} times, and has ${uses} uses`);
    }
    demand(new Set(statuses).size === statuses.length, `${id} has a status twice`);
    for (const { status, rounds = 1 } of lingering) {
      demand(!status || statuses.includes(status), `${id} bears an effect for ${status}, and lacks that status`);
      demand(rounds > 0, `${id} bears an effect with ${rounds} rounds left`);
    }
  }
}

export function checkInvariants(now, history): void {
  const moment = momentOf(now, history);
  common(moment);
  INVARIANTS[now.ruleset](moment);
}
