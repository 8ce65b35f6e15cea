function valueOf(field) {
  const type = field.dataset.dtype;
  if (field.type === "checkbox")
    return field.hasAttribute("value") && type !== "Boolean" ? checkedValue(field) : field.checked;
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  if (type === "Boolean") return field.value === "true";
  if (type === "JSON") return JSON.parse(field.value);
  if (type === "Number" || (!type && ["number", "range"].includes(field.type)))
    return field.value === "" ? null : Number(field.value);
  return field.value;
}

const checkedValue = (field) => (field.checked ? field.value : null);

export class FormDataExtended extends FormData {
  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const wanted = (field) =>
      field.name &&
      !field.matches("button, fieldset") &&
      (disabled || !field.matches(":disabled")) &&
      (readonly || !field.readOnly);
    this.object = {};
    for (const [name, fields] of Map.groupBy([...form.elements].filter(wanted), (field) => field.name)) {
      const radio = fields[0].type === "radio";
      const values = (radio ? fields.filter((field) => field.checked) : fields).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
  }
}
