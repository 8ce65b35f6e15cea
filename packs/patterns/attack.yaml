Ranged attack: 遠隔攻撃
Attack skill: 攻撃スキル
Attack spell: 攻撃呪文
Damages one enemy at a distance.: 離れた敵1体にダメージを与える。
Damages one enemy in any area.: どのエリアの敵でも、1体にダメージを与える。
Damages one enemy in any row.: どの列の敵でも、1体にダメージを与える。
---
ability: Ranged attack
ruleset: dxsrs
attack: rc
range: metres
max: 20
costs: { pool: mp, formula: 3 }
effects: { type: damage, formula: 2d6+@attack+4, attribute: fire }
notes: Damages one enemy at a distance.
---
ability: Attack skill
ruleset: angelfall
attack: special
effects: { type: damage, formula: 2d6+2 }
notes: Damages one enemy in any area.
---
ability: Attack spell
ruleset: dq
timing: action
attack: far
check: magic
costs: { pool: mp, formula: 2 }
traits: { kind: spell }
effects: { type: damage, formula: 3d6, attribute: fire }
notes: Damages one enemy in any row.
