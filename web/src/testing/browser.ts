/** What the client's pure parts ask of a browser. In unit tests these stand in for its globals: see scripts/unit.mjs. */

export const matchMedia = () => ({ matches: false, addEventListener() {} });

export const document = { hidden: false, getElementById: () => null };

/** A page that has not been touched is silent. */
export const navigator = { userActivation: { hasBeenActive: false } };
