//! Chooses the address that goes in the links, from the machine's own interfaces. Nothing is
//! sent to find it.

use std::net::{IpAddr, Ipv4Addr};

use crate::hint::{Warning, Warnings};
use crate::words::series;

/// How the names of tunnels, containers and virtual machines start. No phone is on those.
const VIRTUAL: [&str; 13] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
];
const WIRELESS: [&str; 3] = ["wl", "wi-fi", "en0"];

pub struct Host {
    pub address: IpAddr,
    pub warnings: Warnings,
}

/// An interface that is up.
struct Interface {
    name: String,
    address: Ipv4Addr,
    is_tunnel: bool,
}

impl Interface {
    fn is_named_like(&self, starts: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        starts.iter().any(|start| name.starts_with(start))
    }

    fn is_virtual(&self) -> bool {
        self.is_tunnel || self.is_named_like(&VIRTUAL)
    }
}

/// The address at which phones reach a server that is told to listen on `bind`.
pub fn host(bind: Option<IpAddr>) -> Host {
    match bind {
        Some(address) if !address.is_unspecified() => Host {
            address,
            warnings: Vec::from_iter(out_of_reach(address)),
        },
        _ => choose(interfaces()),
    }
}

/// Says why no phone can reach `address`, if none can.
fn out_of_reach(address: IpAddr) -> Option<Warning> {
    let why = match address {
        _ if address.is_loopback() => "it is this computer's alone",
        IpAddr::V4(own) if own.is_link_local() => "no network gave it to this computer",
        // A network that has only IPv6 lends each device one of these for its own use.
        IpAddr::V4(own) if matches!(own.octets(), [192, 0, 0, ..8]) => "this network has only IPv6",
        _ => return None,
    };
    let warning = Warning::new(format!("no phone can reach {address}, since {why}"));
    Some(
        warning.with_hint(
            "Join another Wi-Fi, or give --bind an address on the phones' network.".into(),
        ),
    )
}

fn interfaces() -> Vec<Interface> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
        {
            found.push(Interface {
                is_tunnel: interface.is_p2p(),
                name: interface.name,
                address,
            });
        }
    }
    found
}

/// Prefers a real network to a virtual one, then a private one, then Wi-Fi.
fn choose(mut interfaces: Vec<Interface>) -> Host {
    interfaces.retain(|interface| !interface.address.is_loopback());
    interfaces.sort_by_key(|interface| {
        (
            interface.is_virtual(),
            out_of_reach(interface.address.into()).is_some(),
            !interface.address.is_private(),
            !interface.is_named_like(&WIRELESS),
        )
    });
    let Some((best, others)) = interfaces.split_first() else {
        let warning = Warning::new("this computer is on no network, so no phone can reach it");
        return Host {
            address: Ipv4Addr::LOCALHOST.into(),
            warnings: vec![warning.with_hint("Join the Wi-Fi, and start again.".into())],
        };
    };
    let address = best.address;
    let mut warnings = Vec::from_iter(other_networks(others));
    warnings.extend(out_of_reach(address.into()));
    Host {
        address: address.into(),
        warnings,
    }
}

fn other_networks(others: &[Interface]) -> Option<Warning> {
    let real = others
        .iter()
        .filter(|other| !other.is_virtual() && out_of_reach(other.address.into()).is_none());
    let addresses = series(real.map(|other| other.address), "and");
    if addresses.is_empty() {
        return None;
    }
    let warning = Warning::new(format!("this computer is also at {addresses}"));
    Some(warning.with_hint("If phones cannot connect, give that to --bind.".into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(listed: &[(&str, &str)]) -> Host {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_tunnel: name == "wg0",
        };
        choose(listed.iter().map(interface).collect())
    }

    #[test]
    fn the_wifi_is_preferred_and_only_other_real_networks_are_mentioned() {
        let host = chosen(&[
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0", "10.8.0.2"),
            ("eth0", "10.0.0.7"),
            ("wlan0", "192.168.1.20"),
        ]);
        assert_eq!(host.address.to_string(), "192.168.1.20");
        assert_eq!(host.warnings[0].text, "this computer is also at 10.0.0.7");
    }

    #[test]
    fn a_private_network_is_preferred_to_a_public_one() {
        let host = chosen(&[("wlan0", "203.0.113.9"), ("eth0", "192.168.0.4")]);
        assert_eq!(host.address.to_string(), "192.168.0.4");
    }

    #[test]
    fn a_self_assigned_address_is_the_last_resort_and_is_warned_of() {
        let host = chosen(&[("wlan0", "169.254.3.4"), ("eth0", "203.0.113.9")]);
        assert_eq!(host.address.to_string(), "203.0.113.9");
        assert!(host.warnings.is_empty());
        let host = chosen(&[("wlan0", "169.254.3.4")]);
        assert!(
            host.warnings[0]
                .text
                .contains("no phone can reach 169.254.3.4")
        );
    }

    #[test]
    fn the_address_that_a_hotspot_with_only_ipv6_lends_is_said_to_be_out_of_reach() {
        let said = "no phone can reach 192.0.0.2, since this network has only IPv6";
        assert_eq!(chosen(&[("en0", "192.0.0.2")]).warnings[0].text, said);
        assert_eq!(host("192.0.0.2".parse().ok()).warnings[0].text, said);
    }

    #[test]
    fn with_no_network_the_links_are_for_this_computer_and_it_says_so() {
        let host = chosen(&[("lo", "127.0.0.1")]);
        assert_eq!(host.address.to_string(), "127.0.0.1");
        assert!(host.warnings[0].text.contains("no network"));
    }
}
