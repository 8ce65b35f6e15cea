import { choiceField, formulaField } from "../../../basics/fields";
import { text } from "../../../basics/text";
import { MOVE_FORMS } from "../../../boards/metric/board";

export const MOVE_EFFECT_FIELDS = {
  formula: formulaField("JINKEI.sheet.ability.metres", { span: 3 }),
  // The stored format has it in every effect.
  form: {
    ...choiceField("JINKEI.sheet.ability.form", MOVE_FORMS, (id) => text(`JINKEI.form.${id}`), {
      span: 3,
      initial: "normal",
    }),
    sparse: false,
  },
};
