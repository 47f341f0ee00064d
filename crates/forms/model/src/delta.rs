//! How one property changes, and the macro that lists the properties of a struct.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One property, before and after.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Delta<T> {
    pub before: T,
    pub after: T,
}

/// Declares an enum of the ways in which a struct can change, with a variant for each property.
///
/// A property is written `Variant(member: Type) "name in results"`. History stores the variant's
/// name in camel case, so a variant must never be renamed. One property must be `Removed`.
///
/// The first form also declares the struct. The second is for a struct that is declared elsewhere:
/// each of its members must be listed or excepted, so that a new one cannot escape the diff.
macro_rules! properties {
    ($(#[$attribute:meta])* $change:ident of pub struct $owner:ident {
        $($(#[$member_attribute:meta])* $variant:ident($member:ident: $type:ty) $shown:literal,)*
    }) => {
        $(#[$attribute])*
        pub struct $owner {
            $($(#[$member_attribute])* pub $member: $type,)*
        }

        properties!($change of $owner except [] { $($variant($member: $type) $shown,)* });
    };
    ($change:ident of $owner:ident except [$($fixed:ident),*] {
        $($variant:ident($member:ident: $type:ty) $shown:literal,)*
    }) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum $change {
            $($variant(Delta<$type>),)*
        }

        impl $change {
            /// A change for each property that differs.
            pub(crate) fn between(before: &$owner, after: &$owner) -> impl Iterator<Item = Self> {
                let $owner { $($member,)* $($fixed: _,)* } = before;
                let mut changes = Vec::new();
                $(if *$member != after.$member {
                    let delta = Delta { before: $member.clone(), after: after.$member.clone() };
                    changes.push(Self::$variant(delta));
                })*
                changes.into_iter()
            }

            /// Puts `before` back if the property still holds `after`, and returns whether it did.
            pub(crate) fn undo(&self, target: &mut $owner) -> bool {
                match self {
                    $(Self::$variant(delta) => {
                        let is_unchanged = target.$member == delta.after;
                        if is_unchanged {
                            target.$member.clone_from(&delta.before);
                        }
                        is_unchanged
                    })*
                }
            }

            /// The property's name in results.
            pub(crate) fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $shown,)*
                }
            }

            /// The values as they are stored, which may not be fit to show.
            pub(crate) fn values(&self) -> Delta<serde_json::Value> {
                match self {
                    $(Self::$variant(delta) => Delta {
                        before: serde_json::json!(delta.before),
                        after: serde_json::json!(delta.after),
                    },)*
                }
            }

            /// The removal mark, if that is the property that changed.
            #[allow(irrefutable_let_patterns, reason = "some structs have no other property")]
            pub(crate) fn mark(&self) -> Option<&Delta<Option<Party>>> {
                if let Self::Removed(mark) = self { Some(mark) } else { None }
            }
        }
    };
}
pub(crate) use properties;
