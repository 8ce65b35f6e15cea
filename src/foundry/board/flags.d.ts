export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    /** Anyone with a macro can write a flag, so it is unknown until it has been parsed. */
    Scene: { jinkei: { layout: unknown } };
    /** `edge` is empty on the side of a filled square. */
    Wall: { jinkei: { map: string; edge: string } };
  }
}
