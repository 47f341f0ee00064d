//! The guard's tables, and backing them up with a service's.

use std::collections::BTreeSet;

use formgate_base::ErrorKind;
use formgate_db::{Location, Schema, Store};
use formgate_guard::auth::{self, Admin};
use formgate_guard::{Guarded, MIGRATIONS, Signed, TABLES, audit, run};

use crate::fixture::{CLEAR, Fixture, INVITE, approval, line, rows};

#[test]
fn tables_lists_exactly_what_the_migrations_make() {
    static SCHEMA: Schema = Schema { migrations: &MIGRATIONS, tables: &[TABLES] };
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Folder(folder.path().into()), &SCHEMA).unwrap();
    let made = store.read(|tx| tx.tables()).unwrap();
    // The store makes `migrations` for itself.
    let listed = TABLES.iter().map(|table| table.name).chain(["migrations"]);
    assert_eq!(BTreeSet::from_iter(made.iter().map(String::as_str)), listed.collect());
}

#[test]
fn a_restored_store_carries_on_from_the_backup_with_everyone_signed_out() {
    let f = Fixture::new();
    f.done(&f.agent, &line(INVITE));
    let (id, _) = f.held(&f.agent, &line(CLEAR));
    auth::sign_in(f.guard(), "owner@x.test", "a long password", "test").unwrap();
    let file = f.folder.path().join("lists.backup");
    Admin::new(f.guard(), None).unwrap().back_up(&file).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let empty = f.open(folder.path());
    let admin = Admin::new(empty.guard(), None).unwrap();
    let head = admin.restore(&file, |tx| audit::verify(tx, None), |_| Ok(())).unwrap();
    assert_eq!(head.seq(), f.table("audit").len() as u64);
    // A guard reads the store's key as it opens, so the restored store is opened again.
    let restored = f.open(folder.path());
    let guard = restored.guard();

    for table in ["members", "owners", "tokens", "spending", "approvals"] {
        assert_eq!(rows(guard, table), f.table(table), "{table}");
    }
    assert_eq!((f.table("sessions").len(), rows(guard, "sessions").len()), (1, 0));
    let link = Signed::new("link");
    assert_eq!(link.verify(guard, &[], &link.sign(f.guard(), &[], "ann")), Ok("ann"));
    run(&restored, &f.owner, &approval("approve", &id), None).unwrap();
    assert!(rows(guard, "members").is_empty());
    guard.store().read(|tx| audit::verify(tx, Some(head))).unwrap();
}

#[test]
fn a_restore_into_a_store_that_is_in_use_is_refused() {
    let f = Fixture::new();
    let admin = Admin::new(f.guard(), None).unwrap();
    let file = f.folder.path().join("lists.backup");
    admin.back_up(&file).unwrap();
    f.sign_up("news", "eve@x.test");
    let before = f.state();
    assert_eq!(admin.restore(&file, |_| Ok(()), |_| Ok(())).unwrap_err().kind, ErrorKind::Conflict);
    assert_eq!(f.state(), before);
}
