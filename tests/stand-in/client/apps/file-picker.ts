import { escapeHTML } from "../../common/objects.ts";
import { DialogV2 } from "./dialog.ts";

/** There are no user files to browse, so the path is typed. */
export class FilePicker {
  static get implementation() {
    return this;
  }

  constructor(options = {}) {
    this.options = options;
  }

  async browse() {
    const { current, callback } = this.options;
    const content = `<input type="text" name="path" value="${escapeHTML(current ?? "")}">`;
    const asking = DialogV2.input({ classes: ["file-picker"], window: { title: "File" }, content });
    asking.then((answer) => answer && callback?.(answer.path, this));
    return this;
  }

  render() {
    return this.browse();
  }
}
