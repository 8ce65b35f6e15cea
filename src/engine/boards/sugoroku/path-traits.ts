import { PATH_TRAITS, type Layout, type Path, type PathTrait } from "../common/layout";

export const inOrder = (traits: readonly PathTrait[]): PathTrait[] =>
  PATH_TRAITS.filter((trait) => traits.includes(trait));

export const changePath = (layout: Layout, id: string, change: (path: Path) => Path): Layout => ({
  ...layout,
  paths: layout.paths.map((path) => (path.id === id ? change(path) : path)),
});

export const setTraits = (layout: Layout, id: string, traits: readonly PathTrait[]): Layout =>
  changePath(layout, id, (path) => ({ ...path, traits: inOrder(traits) }));

/** The GM's condition is met, and the path is no longer hidden, or no longer closed. */
export const liftTrait = (layout: Layout, id: string, trait: PathTrait): Layout =>
  changePath(layout, id, (path) => ({ ...path, traits: path.traits.filter((each) => each !== trait) }));
