//! The lanes, and their sizes.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::Arc;
use std::time::Duration;

use strum::VariantArray;

use super::scheduler::{Amounts, Scheduler};

const MIB: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Lane {
    /// Those who use what a service serves to the public. The caller is the thing that they use,
    /// such as a form's link.
    Respondents,
    /// The API and MCP. The caller is a credential.
    Commands,
    /// Calls that wait for another program. The caller is a credential with that program's name.
    Upstreams,
    /// The caller is a session.
    Console,
    /// The caller is an address.
    SignIns,
    /// Health probes and metrics.
    Probes,
}

impl Lane {
    /// The whole lane, and one caller's share. The store has a connection for each turn outside the
    /// respondents' lane, and others for that one. An upstream's turns are spent waiting without one.
    fn amounts(self) -> [Amounts; 2] {
        let amounts = |turns, places, mib_of_bodies: usize, mib_of_replies: usize| Amounts {
            turns,
            places,
            arriving: mib_of_bodies * MIB,
            parsing: 0,
            sending: mib_of_replies * MIB,
        };
        let [whole, share] = match self {
            Self::Respondents => [amounts(128, 2_048, 32, 32), amounts(8, 1_152, 16, 16)],
            Self::Commands => [amounts(8, 1_024, 24, 24), amounts(3, 512, 16, 16)],
            Self::Upstreams => [amounts(64, 1_024, 24, 24), amounts(16, 512, 16, 16)],
            Self::Console => [amounts(4, 256, 8, 8), amounts(3, 64, 4, 8)],
            Self::SignIns => [amounts(3, 256, 2, 0), amounts(2, 32, 1, 0)],
            Self::Probes => [amounts(2, 128, 0, 0), amounts(1, 64, 0, 0)],
        };
        [Amounts { parsing: MIB + MIB / 2, ..whole }, Amounts { parsing: MIB / 2, ..share }]
    }

    /// How long a request waits for its turn. A report may be ahead of a command.
    pub(super) fn patience(self) -> Duration {
        match self {
            Self::Commands | Self::Upstreams | Self::Console => Duration::from_secs(30),
            Self::Respondents | Self::SignIns | Self::Probes => Duration::from_secs(5),
        }
    }
}

pub struct Workload {
    schedulers: Vec<Arc<Scheduler>>,
    /// A caller is known by a hash, since it may be a secret, or be long.
    hasher: RandomState,
}

impl Workload {
    /// The lane's scheduler, and the number that it knows the caller by.
    pub(super) fn find(&self, lane: Lane, caller: impl Hash) -> (Arc<Scheduler>, u64) {
        (self.schedulers[lane as usize].clone(), self.hasher.hash_one(caller))
    }

    pub fn running(&self) -> usize {
        self.schedulers.iter().map(|it| it.in_use().turns).sum()
    }

    pub fn waiting(&self) -> usize {
        self.schedulers.iter().map(|it| it.in_use().places).sum()
    }
}

impl Default for Workload {
    fn default() -> Self {
        let amounts = Lane::VARIANTS.iter().map(|lane| lane.amounts());
        let schedulers = amounts.map(|[whole, share]| Scheduler::new(whole, share)).collect();
        Self { schedulers, hasher: RandomState::new() }
    }
}
