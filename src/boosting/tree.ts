/** A labelled ordered tree: an example, or a pattern that may occur in one. */
export interface Tree {
  label: string;
  children: Tree[];
}
