import { expect, test } from "vitest";
import { lanAddresses } from "./lan.ts";

const CARD = {
  family: "IPv4",
  internal: false,
  mac: "3c:22:fb:01:02:03",
  netmask: "255.255.255.0",
};

test.for([
  ["tun0", { address: "10.8.0.2" }],
  ["utun3", { address: "10.8.0.2" }],
  ["tailscale0", { address: "100.101.1.2" }],
  ["office", { address: "10.8.0.2", mac: "00:00:00:00:00:00" }],
  ["Ethernet 2", { address: "10.8.0.2", netmask: "255.255.255.255" }],
  ["Ethernet 3", { address: "169.254.3.4" }],
  ["docker0", { address: "172.17.0.1" }],
  ["vEthernet (WSL)", { address: "172.20.0.1" }],
  ["VMware Network Adapter VMnet8", { address: "192.168.56.1" }],
  ["ham0", { address: "25.1.2.3" }],
])("the local network comes before %s", ([name, face]) => {
  const adapters = {
    lo: [{ ...CARD, address: "127.0.0.1", internal: true }],
    [name]: [{ ...CARD, ...face }],
    "Wi-Fi": [
      { ...CARD, address: "fe80::1", family: "IPv6" },
      { ...CARD, address: "10.0.1.20" },
    ],
  };
  expect(lanAddresses(adapters)).toEqual(["10.0.1.20", face.address]);
});
