//! Work that is too long for a transaction, and so is done before or after a request's own.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use formgate_base::{Error, ErrorKind, Outage, Result};

use crate::guard::Guard;

/// How often a transaction may find that what was prepared for it is out of date.
const MAX_ROUNDS: usize = 5;

type Chore<T> = Box<dyn FnOnce(&Guard) -> Result<T>>;

/// One request's chores.
#[derive(Default)]
pub struct Chores {
    needed: RefCell<HashMap<String, Chore<Rc<dyn Any>>>>,
    prepared: RefCell<HashMap<String, Rc<dyn Any>>>,
    afterwards: RefCell<Vec<Chore<()>>>,
}

impl Chores {
    /// The result of `work`, for a write. The first time, this is an error, which the write must end
    /// in. `work` is then done with no transaction open, and the write is run again. `name` must
    /// change with whatever would put the result out of date.
    pub fn prepared<T: 'static>(
        &self,
        name: String,
        work: impl FnOnce(&Guard) -> Result<T> + 'static,
    ) -> Result<Rc<T>> {
        if let Some(result) = self.prepared.borrow().get(&name) {
            return result
                .clone()
                .downcast()
                .map_err(|_| Error::internal("two chores have one name"));
        }
        let work = |guard: &Guard| work(guard).map(|result| Rc::new(result) as Rc<dyn Any>);
        self.needed.borrow_mut().insert(name, Box::new(work));
        Err(unprepared())
    }

    /// Has `work` done before the reply is sent, if the transaction succeeds. A crash or a failure may
    /// leave it undone, so nothing may depend on it.
    pub fn afterwards(&self, work: impl FnOnce(&Guard) -> Result<()> + 'static) {
        self.afterwards.borrow_mut().push(Box::new(work));
    }

    /// Runs `transaction` until it needs nothing more prepared, and then the chores that follow it.
    pub fn around<T>(&self, guard: &Guard, transaction: impl Fn() -> Result<T>) -> Result<T> {
        for _ in 0..MAX_ROUNDS {
            let result = transaction();
            let needed = self.needed.take();
            let afterwards = self.afterwards.take();
            if result.is_ok() {
                for error in afterwards.into_iter().filter_map(|work| work(guard).err()) {
                    tracing::warn!(%error, "the work that follows a request was not finished");
                }
                return result;
            }
            if needed.is_empty() {
                return result;
            }
            for (name, work) in needed {
                let result = work(guard)?;
                self.prepared.borrow_mut().insert(name, result);
            }
        }
        Err(unprepared())
    }
}

fn unprepared() -> Error {
    Error::new(ErrorKind::Unavailable(Outage::Busy), "what the request acts on keeps changing")
}
