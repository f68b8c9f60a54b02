import type { NetworkInterfaceInfo } from "node:os";

/** VPNs, containers and virtual machines, as Linux, macOS and Windows name them. */
const VIRTUAL =
  /^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|virbr|lx[cd]br|veth)|vpn|tailscale|zerotier|wireguard|nordlynx|docker|vbox|virtualbox|vmnet/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

function doubtsAbout(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isTunnel = mac === "00:00:00:00:00:00" || netmask === "255.255.255.255";
  if (isTunnel || VIRTUAL.test(name) || address.startsWith("169.254.")) return 2;
  return PRIVATE.test(address) ? 0 : 1;
}

/** This computer's addresses, with the one that a phone most likely reaches first. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, faces = []]) =>
      faces.map((face) => ({ ...face, doubts: doubtsAbout(name, face) })),
    )
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => one.doubts - other.doubts)
    .map(({ address }) => address);
}
