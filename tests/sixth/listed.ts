import { RULESETS } from "../../src/engine/rulesets/registry";
import { sumo } from "./ruleset";

// What a line in the engine's registry would do. Schemas read that list as they load, so this is imported first.
RULESETS.sumo = sumo;
