export const EXEMPT = {};
