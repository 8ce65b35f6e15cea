class RollTerm {
  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }
  get formula() {
    return this.expression;
  }
  evaluate() {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} is already evaluated.`);
    this._evaluated = true;
    return this;
  }
  toJSON() {
    const { _evaluated, ...data } = this;
    return { class: this.constructor.name, ...data, evaluated: _evaluated };
  }
  static fromData(data) {
    return Object.assign(new terms[data.class](data), { _evaluated: data.evaluated ?? true });
  }
}

class Die extends RollTerm {
  constructor({ number = 1, faces = 6, results = [], modifiers = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, results, modifiers, _evaluated: results.length > 0 });
  }
  get expression() {
    return `${this.number}d${this.faces}`;
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
  evaluate() {
    super.evaluate();
    while (this.results.length < this.number)
      this.results.push({ result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), active: true });
    return this;
  }
}

class NumericTerm extends RollTerm {
  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

class OperatorTerm extends RollTerm {
  constructor({ operator, options } = {}) {
    super({ options });
    Object.assign(this, { operator, _evaluated: true });
  }
  get expression() {
    return ` ${this.operator} `;
  }
}

export const terms = { RollTerm, Die, NumericTerm, OperatorTerm };

function parseTerm(text) {
  if (["+", "-"].includes(text)) return new OperatorTerm({ operator: text });
  if (/^\d+$/.test(text)) return new NumericTerm({ number: text });
  const [, number, faces] = /^(\d*)d(\d+)$/i.exec(text) ?? [];
  if (!faces) throw new Error(`The stand-in rolls only sums of dice and numbers, not "${text}".`);
  return new Die({ number: Number(number || 1), faces: Number(faces) });
}

export class Roll {
  constructor(formula = "", data = {}, options = {}) {
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = (formula.match(/[+-]|[^\s+-]+/g) ?? []).map(parseTerm);
  }
  get formula() {
    return this.terms.map((term) => term.formula).join("");
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get total() {
    return this._total;
  }
  #finish() {
    const signed = (term, i) => (term.operator ? 0 : this.terms[i - 1]?.operator === "-" ? -term.total : term.total);
    return Object.assign(this, { _evaluated: true, _total: this.terms.map(signed).reduce((a, b) => a + b, 0) });
  }
  async evaluate() {
    if (this._evaluated) throw new Error("This Roll is already evaluated.");
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    return this.#finish();
  }
  toJSON() {
    const { options, formula, total } = this;
    const data = { class: this.constructor.name, options, dice: [], formula, total, evaluated: this._evaluated };
    return { ...data, terms: this.terms.map((term) => term.toJSON()) };
  }
  static fromTerms(list, options = {}) {
    if (!list.every((term) => term instanceof RollTerm)) throw new Error("Every term must be a RollTerm.");
    const evaluated = new Set(list.filter((term) => !term.operator).map((term) => term._evaluated));
    if (evaluated.size > 1) throw new Error("The terms of a Roll must be all evaluated or all unevaluated.");
    const roll = Object.assign(new this("", {}, options), { terms: list });
    return evaluated.has(true) ? roll.#finish() : roll;
  }
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`The Roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    const roll = Object.assign(new Class("", {}, data.options), { terms: data.terms.map(RollTerm.fromData) });
    return (data.evaluated ?? true) ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
}
