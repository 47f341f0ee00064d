//! Values that the server signs, and later takes back.

use formgate_guard::Signed;
use formgate_guard::Unverified::{Expired, Forged};
use formgate_guard::clock::DAY;

use crate::fixture::{Fixture, SECOND};

#[test]
fn a_signed_value_is_forged_with_another_purpose_binding_value_or_store() {
    const LEAVE: Signed = Signed::new("leave");
    let f = Fixture::new();
    let signed = LEAVE.sign(f.guard(), &["news"], "ann@x.test");
    assert_eq!(LEAVE.verify(f.guard(), &["news"], &signed), Ok("ann@x.test"));

    assert_eq!(Signed::new("join").verify(f.guard(), &["news"], &signed), Err(Forged));
    assert_eq!(LEAVE.verify(f.guard(), &["staff"], &signed), Err(Forged));
    assert_eq!(LEAVE.verify(f.guard(), &["news"], &signed.replace("ann", "bob")), Err(Forged));
    assert_eq!(LEAVE.verify(f.guard(), &["news"], ""), Err(Forged));
    assert_eq!(LEAVE.verify(Fixture::new().guard(), &["news"], &signed), Err(Forged));
}

#[test]
fn an_expiring_value_lasts_its_lifetime_and_cannot_be_extended() {
    const JOIN: Signed = Signed::new("join").expiring(DAY, SECOND);
    let f = Fixture::new();
    let signed = JOIN.sign(f.guard(), &[], "ann@x.test");
    f.advance(DAY - SECOND);
    assert_eq!(JOIN.verify(f.guard(), &[], &signed), Ok("ann@x.test"));
    f.advance(SECOND);
    assert_eq!(JOIN.verify(f.guard(), &[], &signed), Err(Expired));

    let expiry = f.guard().now().as_second();
    let extended = signed.replace(&format!(".{expiry}."), &format!(".{}.", expiry + 60));
    assert_eq!(JOIN.verify(f.guard(), &[], &extended), Err(Forged));
}
