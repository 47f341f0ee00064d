//! The lanes, their sizes, and the callers who are in each.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;

use super::capacity::{Amounts, Capacity, Resource};

const MIB: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Those who use what a service serves to the public. The caller is the thing that they use,
    /// such as a form's link.
    Respondents,
    /// The API and MCP. The caller is a credential.
    Commands,
    /// The caller is a session.
    Console,
    /// The caller is an address.
    SignIns,
    /// Health probes and metrics.
    Probes,
}

impl Lane {
    const ALL: [Self; 5] =
        [Self::Respondents, Self::Commands, Self::Console, Self::SignIns, Self::Probes];

    /// The whole lane, and one caller's share. The store has a connection for each turn outside the
    /// respondents' lane, and others for that one.
    fn amounts(self) -> [Amounts; 2] {
        match self {
            Self::Respondents => {
                [[128, 2_048, 32 * MIB, 2 * MIB, 48 * MIB], [8, 1_152, 16 * MIB, MIB, 32 * MIB]]
            }
            Self::Commands => {
                [[8, 1_024, 24 * MIB, 2 * MIB, 24 * MIB], [3, 512, 16 * MIB, MIB, 16 * MIB]]
            }
            Self::Console => [[4, 256, 8 * MIB, MIB, 16 * MIB], [3, 64, 4 * MIB, MIB, 16 * MIB]],
            Self::SignIns => [[3, 256, 2 * MIB, MIB, 0], [2, 32, MIB, MIB, 0]],
            Self::Probes => [[2, 128, 0, 0, 0], [1, 64, 0, 0, 0]],
        }
    }

    /// How long a request waits for its turn. A report may be ahead of a command.
    pub(super) fn patience(self) -> Duration {
        match self {
            Self::Commands | Self::Console => Duration::from_secs(30),
            Self::Respondents | Self::SignIns | Self::Probes => Duration::from_secs(5),
        }
    }
}

pub struct Workload {
    lanes: [Traffic; 5],
    /// A caller is known by a hash, since it may be a secret, or be long.
    hasher: RandomState,
}

struct Traffic {
    whole: Arc<Capacity>,
    /// A share lasts while any request or permit holds it.
    shares: Mutex<HashMap<u64, Weak<Capacity>>>,
}

impl Workload {
    /// A caller's share, and then the whole lane.
    pub(super) fn capacities(&self, lane: Lane, caller: impl Hash) -> [Arc<Capacity>; 2] {
        let Traffic { whole, shares } = &self.lanes[lane as usize];
        let mut shares = shares.lock();
        if shares.len() == shares.capacity() {
            shares.retain(|_, share| share.strong_count() > 0);
        }
        let known = shares.entry(self.hasher.hash_one(caller)).or_default();
        let share = known.upgrade().unwrap_or_else(|| Capacity::new(lane.amounts()[1]));
        *known = Arc::downgrade(&share);
        [share, whole.clone()]
    }

    pub fn running(&self) -> usize {
        self.in_use(Resource::Turn)
    }

    pub fn waiting(&self) -> usize {
        self.in_use(Resource::Place)
    }

    fn in_use(&self, resource: Resource) -> usize {
        self.lanes.iter().map(|lane| lane.whole.in_use(resource)).sum()
    }
}

impl Default for Workload {
    fn default() -> Self {
        let traffic = |lane: Lane| Traffic {
            whole: Capacity::new(lane.amounts()[0]),
            shares: Mutex::default(),
        };
        Self { lanes: Lane::ALL.map(traffic), hasher: RandomState::new() }
    }
}
