export interface SampleBattle {
  scene: Scene.Stored;
  guide: JournalEntry.Stored;
}

/** Those that are in this world. */
export function sampleBattles(): SampleBattle[] {
  return game.journal.contents
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap((guide) => {
      const scene = game.scenes.get(guide.flags.jinkei?.scene ?? "");
      return scene ? [{ scene, guide }] : [];
    });
}
