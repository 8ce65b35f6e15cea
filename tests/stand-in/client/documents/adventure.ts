import { ADVENTURE_TYPES, COLLECTIONS } from "../../common/schemas.ts";
import { host } from "../host.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  static documentName = "Folder";
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class Adventure extends Document {
  static documentName = "Adventure";

  /** Creates what the world lacks, with its ids, and replaces what it has. */
  async import({ dialog = true, importFields = [] } = {}) {
    if (dialog) throw new Error("The stand-in has no dialog for an Adventure's import.");
    const wanted = (field) => !importFields.length || importFields.includes("all") || importFields.includes(field);
    const [source, result] = [this.toObject(), { created: {}, updated: {} }];
    for (const type of ADVENTURE_TYPES.filter((each) => wanted(COLLECTIONS[each]))) {
      const Class = CONFIG[type].documentClass;
      const those = (present) =>
        source[COLLECTIONS[type]].filter(({ _id }) => host.collections[type].has(_id) === present);
      const [fresh, known] = [those(false), those(true)];
      result.created[type] = await Class.createDocuments(fresh, { keepId: true });
      result.updated[type] = await Class.updateDocuments(known, { diff: false, recursive: false, noHook: true });
    }
    return result;
  }
}
