//! What the audit log holds, and what it must not.

use formgate_guard::audit::{Disposition, Verify};

use crate::fixture::{CLEAR, EVERYONE, Fixture, INVITE, line, remove};
use crate::service::{Count, List};

const LIST: &str = "lists member list --app news";

#[test]
fn a_query_is_recorded_only_if_it_is_audited() {
    let f = Fixture::new();
    let before = f.table("audit");
    let count = f.done(&f.agent, &line("lists member count --app news"));
    assert_eq!(count.output::<Count>().unwrap(), 4);
    assert_eq!(f.table("audit"), before);

    assert!(f.done(&f.agent, &line(LIST)).output::<List>().unwrap().contains("ann@x.test"));
    let entry = f.last_entry();
    assert_eq!(
        (entry.disposition, &*entry.command, &*entry.app),
        (Disposition::Read, LIST, "news")
    );
}

#[test]
fn a_write_or_an_audited_query_fails_if_it_cannot_be_recorded() {
    let f = Fixture::new();
    f.guard().store().write(|tx| tx.run("ALTER TABLE audit RENAME TO gone", &[])).unwrap();
    for request in [remove(&["ann"]), line(LIST)] {
        assert!(f.send(&f.agent, &request).unwrap_err().is_fault());
    }
    assert_eq!(f.members(), EVERYONE);
}

#[test]
fn private_text_in_a_refusal_reaches_the_caller_and_not_the_log() {
    let f = Fixture::new();
    f.sign_up("news", "Zoe Quill");
    let error = f.refused(&f.agent, &line(INVITE));
    assert_eq!(error.to_string(), "\"Zoe Quill\" is not an address");
    assert_eq!(f.last_entry().reason, "… is not an address");
    assert!(!f.table("audit").concat().contains("Quill"));
}

#[test]
fn the_chain_verifies_until_an_entry_is_changed_or_its_tail_is_cut() {
    for tampering in [
        "UPDATE audit SET actor_name = 'someone' WHERE verdict = 'held'",
        "DELETE FROM audit WHERE seq = (SELECT MAX(seq) FROM audit)",
    ] {
        let f = Fixture::new();
        f.done(&f.agent, &line(LIST));
        f.held(&f.agent, &line(CLEAR));
        f.refused(&f.agent, &line("assess audit verify"));
        f.done(&f.agent, &remove(&["ann"]));
        let verify = || f.send(&f.owner, &line("assess audit verify"));
        let verified = verify().unwrap().output::<Verify>().unwrap();
        assert_eq!(verified.entries, f.table("audit").len() as u64);

        f.guard().store().write(|tx| tx.run(tampering, &[])).unwrap();
        let error = verify().unwrap_err().to_string();
        assert!(error.starts_with("The audit log has been tampered with"), "{error}");
    }
}
