export const importSections = {};
