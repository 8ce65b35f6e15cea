import "./listed";
import { registerKit } from "../../src/foundry/rulesets/registry";
import "../../src/main";
import { kit } from "./kit";

// What a line in the registry of kits would do.
Hooks.once("init", () => registerKit(kit));
