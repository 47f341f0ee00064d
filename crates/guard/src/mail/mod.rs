//! Mail. The commit that causes a message puts a row in the outbox, and a [`Sender`] later writes the
//! message and hands it over, at most once. The guard writes to owners. A service writes its own kinds
//! of mail, in [`Guarded::compose_mail`](crate::Guarded::compose_mail).

mod address;
mod commands;
mod digest;
mod letter;
mod mailer;
mod notices;
mod outbox;
mod owners;
mod privacy;
mod sender;
mod smtp;
mod turn;
mod unsubscribe;

pub use address::{Address, Recipient};
pub use commands::{Alerts, List, MailView, Test};
pub(crate) use digest::queue_digests;
pub use letter::{Composed, Letter, one_line, plain_text};
pub use mailer::{Mailer, MailerStatus, NO_MAILER, last_problem};
pub(crate) use notices::queue_request_notices;
pub use outbox::{
    About, Mail, MailState, count_in, count_tried, count_tried_for_app, count_waiting,
    each_personal, forget_app, forget_people, queue, queue_or_fold, skip_mailing,
};
pub(crate) use outbox::{distrust_queue, tidy};
pub use owners::{AlertsView, alerts_of};
pub(crate) use privacy::{mask_addresses, may_name_invitees};
pub use sender::Sender;
pub use smtp::Smtp;
pub use unsubscribe::{Subscription, UNSUBSCRIBE_PATH, Unsubscribed, unsubscribe_url};
