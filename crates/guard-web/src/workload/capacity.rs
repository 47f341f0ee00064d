//! What a lane has to give out, or one caller's share of it.

use std::sync::Arc;

use tokio::sync::Semaphore;

#[derive(Clone, Copy)]
pub enum Resource {
    /// A request that is running. Each takes a thread.
    Turn,
    /// A request that waits for a turn.
    Place,
    /// A byte of a large body, from its arrival until its request ends.
    Arriving,
    /// A byte of a large body that is being parsed and run, which takes many times its size.
    Parsing,
    /// A byte of a large reply that its client has yet to take.
    Sending,
}

/// How much there is of each [`Resource`], in their order.
pub type Amounts = [usize; 5];

pub struct Capacity {
    amounts: Amounts,
    free: [Semaphore; 5],
}

/// Some of a resource, which is given back when this is dropped.
pub struct Permit {
    from: Arc<Capacity>,
    resource: Resource,
    amount: u32,
}

impl Capacity {
    pub fn new(amounts: Amounts) -> Arc<Self> {
        Arc::new(Self { amounts, free: amounts.map(Semaphore::new) })
    }

    pub fn in_use(&self, resource: Resource) -> usize {
        self.amounts[resource as usize] - self.free[resource as usize].available_permits()
    }

    pub fn try_take(self: &Arc<Self>, resource: Resource, amount: usize) -> Option<Permit> {
        let amount = self.at_most_all(resource, amount);
        self.free[resource as usize].try_acquire_many(amount).ok()?.forget();
        Some(Permit { from: self.clone(), resource, amount })
    }

    /// Those who wait are served in order.
    pub async fn take(self: &Arc<Self>, resource: Resource, amount: usize) -> Option<Permit> {
        let amount = self.at_most_all(resource, amount);
        self.free[resource as usize].acquire_many(amount).await.ok()?.forget();
        Some(Permit { from: self.clone(), resource, amount })
    }

    fn at_most_all(&self, resource: Resource, amount: usize) -> u32 {
        amount.min(self.amounts[resource as usize]) as u32
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.from.free[self.resource as usize].add_permits(self.amount as usize);
    }
}
