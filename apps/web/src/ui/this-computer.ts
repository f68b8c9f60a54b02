const THIS_COMPUTER = /^(?:|(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A link to such a page opens on no other device. */
export const isOnThisComputer = (): boolean => THIS_COMPUTER.test(location.hostname);
