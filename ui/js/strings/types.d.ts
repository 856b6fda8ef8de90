/** One sentence for each code of a tagged union, so that `tsc` notices a missing one. */
export type Wording<T extends { code: string }> = {
  [Code in T["code"]]: (values: Extract<T, { code: Code }>) => string;
};
