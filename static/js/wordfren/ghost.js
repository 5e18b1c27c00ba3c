export function raceGhost(round) {}
