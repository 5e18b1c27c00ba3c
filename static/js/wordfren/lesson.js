export function teach(round) {}
