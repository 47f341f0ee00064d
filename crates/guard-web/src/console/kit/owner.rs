//! A visit by a signed-in owner, and the queries that a page can run while it is drawn.

use std::ops::Deref;
use std::sync::Arc;

use formgate_base::Result;
use formgate_guard::command::Command;
use formgate_guard::{Actor, Guard, Guarded, Reply, Request, approvals, review};
use serde_json::Value;

use super::visit::Visit;
use crate::console::host::ConsoleHost;
use crate::server::Server;

pub const PAGE_SIZE: usize = 25;

pub struct Console<'a, H> {
    pub visit: Visit<'a>,
    pub server: &'a Arc<Server<H>>,
    pub owner: Actor,
    pub overview: Overview,
}

/// What needs an owner's attention.
pub struct Overview {
    /// How many requests wait for approval.
    pub pending: u64,
    pub review_is_due: bool,
    /// The database's files still hold something that was erased.
    pub rewrite_is_due: bool,
}

/// One page of a list.
pub struct Listing<T> {
    pub items: Vec<T>,
    /// From 1.
    pub page: usize,
    pub has_more: bool,
    /// How long the whole list is, if that is known.
    pub total: Option<u64>,
}

impl<H: ConsoleHost> Console<'_, H> {
    pub fn service(&self) -> &H::Service {
        self.server.service()
    }

    /// The name of the app with this id, if there is one.
    pub fn app_name(&self, id: &str) -> Option<String> {
        let id = id.parse().ok()?;
        self.guard.store().read(|tx| self.service().app_name(tx, &id)).ok()?
    }

    /// Runs a query, and returns its output.
    pub fn query<C: Command>(&self, args: Value) -> Result<C::Output> {
        self.reply_to::<C>(args)?.output::<C>()
    }

    /// Runs a query, and returns the whole reply.
    pub fn reply_to<C: Command>(&self, args: Value) -> Result<Reply> {
        formgate_guard::run(self.service(), &self.owner, &Request::call(C::PATH, args), None)
    }

    /// Runs a query that takes `size` and `page`, for the page that the address asks for.
    pub fn list<C, T>(&self, mut args: Value) -> Result<Listing<T>>
    where
        C: Command<Output = Vec<T>>,
    {
        let page = self.page_number();
        args["size"] = PAGE_SIZE.into();
        args["page"] = page.into();
        let reply = self.reply_to::<C>(args)?;
        Ok(Listing {
            items: reply.output::<C>()?,
            page,
            has_more: reply.has_more,
            total: reply.total,
        })
    }
}

impl<'a, H> Deref for Console<'a, H> {
    type Target = Visit<'a>;

    fn deref(&self) -> &Visit<'a> {
        &self.visit
    }
}

impl Overview {
    pub fn read(guard: &Guard, owner: &Actor) -> Result<Self> {
        owner.require_owner()?;
        let now = guard.now();
        guard.store().read(|tx| {
            Ok(Self {
                pending: approvals::count_pending(tx, now)?,
                review_is_due: review::is_due(tx, now)?,
                rewrite_is_due: tx.rewrite_due()?.is_some(),
            })
        })
    }
}

impl<T> Listing<T> {
    /// One page of a list that was read whole.
    pub fn page_of(all: Vec<T>, page: usize) -> Self {
        let has_more = all.len() > page * PAGE_SIZE;
        let total = Some(all.len() as u64);
        let items = all.into_iter().skip((page - 1) * PAGE_SIZE).take(PAGE_SIZE).collect();
        Self { items, page, has_more, total }
    }
}
