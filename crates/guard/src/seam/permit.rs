//! The only key to a gated write.

use std::ops::Deref;

use formgate_db::WriteTx;
use formgate_gate::Permit;

/// A plan that has been judged, and whose audit entry has been appended. Only the pipeline makes
/// one, and opening it is the only way to get a [`GatedTx`].
///
/// A function that changes what the guard protects takes a `GatedTx`:
///
/// ```
/// use formgate_guard::{GatedTx, Permitted};
///
/// fn save(_: &GatedTx<'_>, _: u32) {}
///
/// fn apply(permitted: Permitted<'_, u32>) {
///     let (plan, tx) = permitted.open();
///     save(&tx, plan);
/// }
/// ```
///
/// An ordinary transaction will not do:
///
/// ```compile_fail,E0308
/// # use formgate_guard::GatedTx;
/// # fn save(_: &GatedTx<'_>, _: u32) {}
/// fn apply(tx: &formgate_db::WriteTx<'_>) {
///     save(tx, 7);
/// }
/// ```
///
/// A service cannot make the key itself, even with a permit from the gate:
///
/// ```compile_fail,E0624
/// # use formgate_guard::Permitted;
/// fn forge(permit: formgate_gate::Permit, tx: &formgate_db::WriteTx<'_>) {
///     Permitted::new(7, permit, tx, 1);
/// }
/// ```
///
/// Nor the transaction:
///
/// ```compile_fail,E0451
/// # use formgate_guard::GatedTx;
/// fn forge(tx: &formgate_db::WriteTx<'_>) {
///     GatedTx { tx, operation: 1 };
/// }
/// ```
///
/// And the key opens once:
///
/// ```compile_fail,E0382
/// # use formgate_guard::Permitted;
/// fn apply(permitted: Permitted<'_, u32>) {
///     permitted.open();
///     permitted.open();
/// }
/// ```
pub struct Permitted<'t, P> {
    plan: P,
    tx: GatedTx<'t>,
}

/// The transaction of a request that has been judged and recorded.
pub struct GatedTx<'t> {
    tx: &'t WriteTx<'t>,
    operation: u64,
}

impl<'t, P> Permitted<'t, P> {
    /// `permit` is the gate's verdict on this plan, and `operation` is the plan's audit entry.
    pub(crate) fn new(plan: P, _permit: Permit, tx: &'t WriteTx<'t>, operation: u64) -> Self {
        Self { plan, tx: GatedTx { tx, operation } }
    }

    /// Puts a plan that was opened to see its type back under the same key.
    pub(super) fn resume(plan: P, tx: GatedTx<'t>) -> Self {
        Self { plan, tx }
    }

    pub fn open(self) -> (P, GatedTx<'t>) {
        (self.plan, self.tx)
    }
}

impl GatedTx<'_> {
    /// The number of the request's audit entry, which is also the id of the operation.
    pub fn operation(&self) -> u64 {
        self.operation
    }
}

impl<'t> Deref for GatedTx<'t> {
    type Target = WriteTx<'t>;

    fn deref(&self) -> &WriteTx<'t> {
        self.tx
    }
}
