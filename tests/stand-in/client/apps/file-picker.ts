import { escapeHTML } from "../../common/objects.ts";
import { track } from "../host.ts";
import { DialogV2 } from "./dialog.ts";

/** There are no user files to browse, so the path is typed. */
export class FilePicker {
  static get implementation() {
    return this;
  }

  /** Resolves to false when it is refused, as the types say. The server keeps the file in memory. */
  static async upload(source, path, file) {
    if (source !== "data" || !game.user.can("FILES_UPLOAD")) return false;
    const stored = `${path}/${encodeURIComponent(file.name)}`;
    const { ok } = await track(fetch(`/${stored}`, { method: "PUT", body: file }));
    return ok && { status: "success", path: stored, message: `${file.name} saved to ${path}` };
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
