Healing: 回復
Healing spell: 回復魔法
Healing chant: 回復呪文
Repair: 修理
Heals one ally.: 味方1人を回復する。
Heals one ally. To roll on the power table instead, tick Power and take the dice out of the formula.: 味方1人を回復する。威力表で振るなら、「威力」にチェックを入れ、式からダイスを除く。
Repairs its user or a machine beside it.: 自機か、隣接する機体を修理する。
---
ability: Healing
ruleset: dxsrs
range: metres
max: 20
costs: { pool: mp, formula: 3 }
effects: { type: heal, formula: 2d6+@will }
notes: Heals one ally.
---
ability: Healing spell
ruleset: sw25
timing: main
attack: spell
range: metres
max: 30
costs: { pool: mp, formula: 3 }
effects: { type: heal, formula: 1d6+@magic }
traits: { resistance: none, critical: 13 }
notes: Heals one ally. To roll on the power table instead, tick Power and take the dice out of the formula.
---
ability: Repair
ruleset: mecha
timing: action
range: metres
max: 1
per: scene
uses: 2
effects: { type: heal, formula: 2d10 }
notes: Repairs its user or a machine beside it.
---
ability: Healing
ruleset: angelfall
traits: { whom: allies }
effects: { type: heal, formula: 2d6+@special }
notes: Heals one ally.
---
ability: Healing chant
ruleset: dq
timing: action
check: magic
costs: { pool: mp, formula: 2 }
traits: { kind: spell }
effects: { type: heal, formula: 3d6 }
notes: Heals one ally.
