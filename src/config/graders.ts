export const graderSections = {};
export const graderSliceOptions = {};
